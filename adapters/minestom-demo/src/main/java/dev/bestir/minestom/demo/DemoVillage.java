package dev.bestir.minestom.demo;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.EngineBuilder;
import dev.bestir.minestom.MinestomAi;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.TownDomain;
import dev.bestir.townsfolk.town.TownHost;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.world.Places;
import java.util.concurrent.atomic.AtomicReference;
import net.kyori.adventure.text.Component;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;

/** The built-in village. A gold block marks each site. */
record DemoVillage(Instance world, AtomicReference<MinestomAi> ai) implements TownHost {
  static MinestomAi attach(Instance world, EngineBuilder builder, long origin) {
    DemoVillage host = new DemoVillage(world, new AtomicReference<>());
    builder.domain(new TownDomain()).profiles(TownDomain.profiles().and(TownDomain.village()));
    MinestomAi ai = MinestomAi.attach(world, builder.service(TownHost.SERVICE, host));
    host.ai.set(ai);
    Town town = Towns.of(ai.engine().context()).found("village", origin);
    town.sites().forEach(site -> world.setBlock(at(site.place()).sub(0, 1, 0), Block.GOLD_BLOCK));
    town.populate();
    return ai;
  }

  @Override
  public long spawn(Person newcomer, String archetype, long place) {
    EntityCreature body = new EntityCreature(EntityType.VILLAGER);
    body.set(DataComponents.CUSTOM_NAME, Component.text(newcomer.name()));
    body.setInstance(world, at(place)).join();
    var _ = requireNonNull(ai.get()).add(body, archetype);
    return body.getEntityId();
  }

  static Pos at(long place) {
    return new Pos(Places.x(place), Places.y(place), Places.z(place));
  }
}
