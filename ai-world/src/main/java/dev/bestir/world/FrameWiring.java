package dev.bestir.world;

import dev.bestir.domain.Vocabulary;
import dev.bestir.tree.Service;
import dev.bestir.world.internal.frame.FramedBodies;
import dev.bestir.world.internal.frame.FramedPorts;
import dev.bestir.world.internal.frame.RangeGuard;
import java.util.function.BiFunction;

/** Puts the host's ports into an engine's {@link WorldFrame}. Without one they are left alone. */
final class FrameWiring {
  private FrameWiring() {}

  static void adaptPorts(Vocabulary words) {
    words.mayUse(WorldFrame.SERVICE);
    adapt(words, Bodies.SERVICE, FramedBodies::new);
    adapt(words, Navigator.SERVICE, FramedPorts::navigator);
    adapt(
        words,
        Navigation.SERVICE,
        (chain, frame) -> chain.map(link -> FramedPorts.navigator(link, frame)));
    adapt(words, Biomes.SERVICE, FramedPorts::biomes);
    adapt(words, Sight.SERVICE, FramedPorts::sight);
    adapt(words, Reach.SERVICE, FramedPorts::reach);
    adapt(words, SpotPicker.SERVICE, FramedPorts::spotPicker);
    adapt(words, Doors.SERVICE, FramedPorts::doors);
    adapt(words, Ground.SERVICE, FramedPorts::ground);
    words.provides(
        RangeGuard.SERVICE,
        zone -> new RangeGuard(zone.service(Bodies.SERVICE), WorldFrame.of(zone)));
  }

  private static <T> void adapt(
      Vocabulary words, Service<T> port, BiFunction<T, WorldFrame, T> framing) {
    words.adapts(
        port,
        (zone, host) ->
            zone.has(WorldFrame.SERVICE) ? framing.apply(host, WorldFrame.of(zone)) : host);
  }
}
