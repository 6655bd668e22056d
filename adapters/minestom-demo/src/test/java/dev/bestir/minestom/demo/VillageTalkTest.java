package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Engine;
import dev.bestir.minestom.MinestomAi;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.towntalk.TownTalkDomain;
import dev.bestir.world.Places;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import net.kyori.adventure.text.TextComponent;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.listener.ChatMessageListener;
import net.minestom.server.network.packet.client.play.ClientChatMessagePacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A player's chat packets go in, and the villagers' come out. */
class VillageTalkTest {
  private final InstanceContainer world = HeadlessServer.flatWorld(8);
  private final MinestomAi ai =
      DemoVillage.attach(
          world, Engine.builder().strict().domain(new TownTalkDomain()), Places.of(0, 0, 0));
  private final List<String> heard = new CopyOnWriteArrayList<>();

  @AfterEach
  void removeTheWorld() {
    HeadlessServer.remove(world);
  }

  @Test
  void aVillagerInEarshotAnswersAndRunsAnErrand() {
    DemoChat.attach(world, ai.engine());
    Towns towns = Towns.of(ai.engine().context());
    Player player =
        HeadlessServer.addPlayer(
            world,
            new Pos(2, 0, 2),
            packet -> {
              if (packet instanceof SystemChatPacket chat
                  && chat.message() instanceof TextComponent text) {
                heard.add(text.content());
              }
            });
    say(player, "is anybody there?");
    assertThat(heard).isEmpty();

    Person villager = towns.all().getFirst().residents().getFirst();
    player.teleport(DemoVillage.at(villager.place()).add(1, 0, 0)).join();
    say(player, villager.name() + ", what's your name?");
    assertThat(heard).endsWith("<%s> I'm %1$s.".formatted(villager.name()));

    say(player, "I'd like to buy two loaves");
    Person customer = towns.personOf(player.getEntityId());
    for (int tick = 0; tick < 2400 && customer.count("bread") == 0; tick++) {
      HeadlessServer.tick();
    }
    assertThat(customer.count("bread")).as("%s", heard).isEqualTo(2);
    assertThat(customer.count(Towns.COINS)).isBetween(60, 90);
  }

  private static void say(Player player, String line) {
    ChatMessageListener.chatMessageListener(
        new ClientChatMessagePacket(line, 0, 0, null, 0, new BitSet(), (byte) 0), player);
    for (int tick = 0; tick < 70; tick++) {
      HeadlessServer.tick();
    }
  }
}
