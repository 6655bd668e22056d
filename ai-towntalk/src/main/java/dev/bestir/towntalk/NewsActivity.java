package dev.bestir.towntalk;

import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.Activity;
import dev.bestir.dialogue.Dialogue;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Order;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Rumour;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Table;
import dev.bestir.tree.Trees;
import dev.bestir.world.Noticing;
import dev.bestir.world.Seen;

/**
 * A resident at leisure who sees a visitor walks up, and tells them a rumour that nobody has
 * brought them yet. A rumour counts as brought once the resident sets out, so a player who sends it
 * away doesn't get the next resident with the same.
 */
final class NewsActivity implements Activity {
  private static final Cell.OfLong LISTENER = Cell.ofLong("listener");
  private static final Cell.OfLong RUMOUR = Cell.ofLong("rumour");
  private static final Table BROUGHT = Table.of("news_brought", 1024, LISTENER, RUMOUR).perZone();
  private static final Cell.OfText NEWS = Cell.ofText("news").perAgent();
  private static final EntityKey HEARER = Key.ofEntity("hearer");

  /** Listing rumours allocates, so a resident who has none to tell doesn't look again at once. */
  private static final Cooldown NOTHING_NEW = Cooldown.of("nothing_new");

  private static final long NOTHING_NEW_MILLIS = 20_000;

  private static final Noticing.Filter VISITOR =
      (agent, entity) -> {
        Person person = Towns.of(agent).personOf(entity);
        return person != null && person.town() == null;
      };

  private NewsActivity() {}

  static void declare(Vocabulary words) {
    words.cells(BROUGHT, NEWS);
    words
        .action("tellNews")
        .byOrderOnly()
        .forEach(HEARER, (agent, none) -> {})
        .runs(Trees.sequence(Trees.run("tell", NewsActivity::tell), Trees.waitFor(ofSeconds(4))));
    words.contributes(Activity.SERVICE, new NewsActivity());
  }

  @Override
  public boolean matches(Context npc) {
    Person self = Towns.of(npc).personOf(npc.entity());
    return self != null && self.town() != null && NOTHING_NEW.isReady(npc);
  }

  @Override
  public long choose(Context npc) {
    Seen seen = Noticing.look(npc, 1, VISITOR);
    if (seen.size() == 0) {
      return Key.NONE;
    }
    long visitor = seen.entity(0);
    Towns towns = Towns.of(npc);
    Person listener = requireNonNull(towns.personOf(visitor));
    for (Rumour rumour : requireNonNull(towns.personOf(npc.entity())).rumours()) {
      if (!rumour.doer().equals(listener) && claim(npc, listener, rumour)) {
        NEWS.set(npc, listener.name() + ", have you heard? " + TownWording.retell(rumour));
        return visitor;
      }
    }
    NOTHING_NEW.start(npc, NOTHING_NEW_MILLIS);
    return Key.NONE;
  }

  @Override
  public void start(Dialogue dialogue, Agent npc, long visitor) {
    npc.setPlan(
        ErrandActions.approach(visitor), Order.Step.of("towntalk:tellNews").withEntity(visitor));
  }

  /** Notes that the rumour is being brought to the listener, or returns false if it has been. */
  private static boolean claim(Context context, Person listener, Rumour rumour) {
    long id = rumour.text().hashCode();
    for (int row = 0; row < BROUGHT.size(context); row++) {
      if (BROUGHT.get(context, row, LISTENER) == listener.identity()
          && BROUGHT.get(context, row, RUMOUR) == id) {
        return false;
      }
    }
    if (BROUGHT.size(context) == BROUGHT.capacity()) {
      BROUGHT.remove(context, 0);
    }
    int row = BROUGHT.add(context);
    BROUGHT.set(context, row, LISTENER, listener.identity());
    BROUGHT.set(context, row, RUMOUR, id);
    return true;
  }

  private static void tell(Context npc) {
    Dialogue dialogue = Dialogue.of(npc);
    if (dialogue != null) {
      dialogue.speak(npc.entity(), npc.get(HEARER), NEWS.get(npc));
    }
    NEWS.set(npc, "");
  }
}
