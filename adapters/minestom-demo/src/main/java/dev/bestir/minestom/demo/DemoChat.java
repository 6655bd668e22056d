package dev.bestir.minestom.demo;

import dev.bestir.dialogue.Dialogue;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.towntalk.TownTalkDomain;
import dev.bestir.world.Places;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.kyori.adventure.text.Component;
import net.minestom.server.entity.Player;
import net.minestom.server.event.instance.RemoveEntityFromInstanceEvent;
import net.minestom.server.event.player.PlayerChatEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.Instance;

/**
 * Passes players' chat to the villagers near them, and their answers back. The engine needs {@link
 * TownTalkDomain}. Events come on other threads, so all the work is posted to the engine's inbox.
 */
final class DemoChat {
  private static final double EARSHOT = 12;
  private static final int PURSE = 100;

  private final Instance world;
  private final Towns towns;
  private final Dialogue dialogue;

  /** By player, the villager whom they last spoke with. */
  private final Map<Long, Long> partners = new HashMap<>();

  private DemoChat(Instance world, Engine engine) {
    this.world = world;
    towns = Towns.of(engine.context());
    dialogue = Dialogue.builder(engine, TownTalkDomain.host(engine, this::show)).build();
  }

  static void attach(Instance world, Engine engine) {
    DemoChat chat = new DemoChat(world, engine);
    world
        .eventNode()
        .addListener(
            PlayerSpawnEvent.class,
            event -> engine.inbox().post(_ -> chat.identify(event.getPlayer())))
        .addListener(
            PlayerChatEvent.class,
            event -> engine.inbox().post(_ -> chat.hear(event.getPlayer(), event.getRawMessage())))
        .addListener(
            RemoveEntityFromInstanceEvent.class,
            event -> {
              if (event.getEntity() instanceof Player player) {
                engine.inbox().post(_ -> chat.forget(player.getEntityId()));
              }
            });
  }

  /** A player who has nothing at all is given a purse, so that they can try the shops. */
  private Person identify(Player player) {
    Person known = towns.personOf(player.getEntityId());
    if (known != null) {
      return known;
    }
    Person person =
        towns.identify(
            player.getEntityId(), player.getUuid().getLeastSignificantBits(), player.getUsername());
    if (towns.goods().stream().allMatch(good -> person.count(good) == 0)) {
      person.setCount(Towns.COINS, PURSE);
    }
    return person;
  }

  /**
   * The line goes to the villager whom it starts by naming, or else the last one, or the nearest.
   */
  private void hear(Player player, String line) {
    long here = player.isRemoved() ? Key.NONE : identify(player).place();
    if (here == Key.NONE) {
      return;
    }
    long partner = partners.getOrDefault((long) player.getEntityId(), Key.NONE);
    List<String> opening = List.of(line.toLowerCase(Locale.ROOT).split("\\P{L}+", 3));
    towns.all().stream()
        .flatMap(town -> town.residents().stream())
        .filter(
            villager ->
                villager.place() != Key.NONE && Places.distance(here, villager.place()) <= EARSHOT)
        .min(
            Comparator.comparing((Person villager) -> !isAddressed(villager, opening))
                .thenComparing(villager -> villager.entity() != partner)
                .thenComparingDouble(villager -> Places.distance(here, villager.place())))
        .ifPresent(villager -> dialogue.say(player.getEntityId(), villager.entity(), line));
  }

  private static boolean isAddressed(Person villager, List<String> opening) {
    boolean greets = opening.size() > 1 && opening.getFirst().matches("hello|hi|hey");
    return opening.get(greets ? 1 : 0).equalsIgnoreCase(villager.name());
  }

  /** A text component is shown as it is, so no markup in the line has any effect. */
  private void show(long speaker, long listener, String line) {
    Person villager = towns.personOf(speaker);
    if (villager != null && world.getEntityById((int) listener) instanceof Player player) {
      partners.put(listener, speaker);
      player.sendMessage(Component.text("<" + villager.name() + "> " + line));
    }
  }

  private void forget(long player) {
    partners.remove(player);
    dialogue.leave(player);
  }
}
