package starship;

import dev.bestir.tree.Service;

/** The host's side. In a game this would be an interface onto your own world. */
public final class Ship {
  static final Service<Ship> SERVICE = Service.of(Ship.class);

  private double hull = 100;

  double hull() {
    return hull;
  }

  void changeHull(double percent) {
    hull = Math.max(0, Math.min(100, hull + percent));
  }
}
