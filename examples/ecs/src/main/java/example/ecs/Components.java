package example.ecs;

import com.artemis.Component;

/** The game's data. Artemis makes components by reflection, so they are public. */
public final class Components {
  private Components() {}

  /** Where an entity stands, and which way it faces. */
  public static final class Position extends Component {
    double x;
    double z;
    double facingX = 1;
    double facingZ;
  }

  /** What can be hurt, and whose side it is on. */
  public static final class Life extends Component {
    static final int WHOLE = 40;

    int points = WHOLE;
    String faction = "";
  }

  /** Marks an NPC. */
  public static final class Brain extends Component {
    String archetype = "";
  }

  /** Tells an entity from the others that have had its id. */
  public static final class Serial extends Component {
    long number;
  }
}
