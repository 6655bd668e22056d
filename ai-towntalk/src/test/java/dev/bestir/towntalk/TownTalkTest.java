package dev.bestir.towntalk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.world.Places;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TownTalkTest {
  private final Hamlet hamlet = new Hamlet();

  @Test
  void aResidentAnswersFromWhatItKnows() {
    assertThat(hamlet.ask("where are you going, and why?"))
        .matches("I was out to do my work \\(\\w+\\) at .+\\. That's because .+");
    assertThat(hamlet.ask("who are you?")).isEqualTo("I'm Maud.");
    assertThat(hamlet.ask("what's your trade?"))
        .matches("I'm a farmer. I'm busy (sow|tend|harvest|pick)ing just now.");
    assertThat(hamlet.ask("what time is it?")).isEqualTo("It's 09:30, on day 1.");
    assertThat(hamlet.ask("where's the hill?")).isEqualTo("The hill is 35 paces to the north.");
    assertThat(hamlet.ask("where can I buy wheat?"))
        .isEqualTo("The granary deals in grain. It's 23 paces to the east.");
    assertThat(hamlet.ask("where am I?"))
        .isEqualTo("You're in our village, near the well. 4 of us live here.");
    assertThat(hamlet.ask("who is the baker?")).startsWith("Edda is a baker, and lives at house");
    assertThat(hamlet.ask("how much are 3 loaves?"))
        .contains(
            "asks "
                + hamlet.site("bakery").priceToBuy(hamlet.player, "bread", 3)
                + " coins for 3 loaves");
    hamlet.engine.agent(hamlet.maud.entity()).overrideFacts().set(Townsfolk.HUNGER, 90);
    assertThat(hamlet.ask("how are you?")).contains("hungry");
  }

  @Test
  void aResidentRetellsRumoursAndJudgesThePlayerByThem() {
    assertThat(hamlet.ask("any news?")).isEqualTo("I've heard nothing worth telling.");
    hamlet.world.face(hamlet.maud.entity(), -1, 0);
    hamlet.towns.witness(hamlet.player, "arson", hamlet.site("tavern"));
    assertThat(hamlet.ask("any news?")).isEqualTo("Ash set fire to the tavern. I saw it myself.");
    assertThat(hamlet.ask("do you like me?")).startsWith("I know what you did");
  }

  @Test
  void fetchingMovesGoodsAndMakesNone() {
    hamlet.player.setCount(Towns.COINS, 1000);
    long made = hamlet.towns.made("meat");
    int stock = hamlet.site("larder").count("meat");
    assertThat(hamlet.ask("get twenty-one meat and bring it to me"))
        .startsWith("I'll fetch 21 meat from the larder, for about ");
    hamlet.finish();
    assertThat(hamlet.player.count("meat")).isEqualTo(21);
    assertThat(hamlet.site("larder").count("meat")).isLessThanOrEqualTo(stock - 21);
    assertThat(hamlet.towns.made("meat")).isEqualTo(made);
  }

  @Test
  void aTradeIsMadeAtTheCounterOrByAnErrandThatAStopUndoes() {
    hamlet.ask("buy 2 logs");
    hamlet.pass(2);
    hamlet.ask("never mind");
    hamlet.pass(20);
    assertThat(hamlet.player.count(Towns.COINS)).isEqualTo(200);

    hamlet.ask("buy 2 logs");
    hamlet.finish();
    assertThat(hamlet.player.count("wood")).isEqualTo(2);
    int purse = hamlet.player.count(Towns.COINS);
    assertThat(purse).isBetween(185, 195);

    Site shed = hamlet.site("woodshed");
    hamlet.world.move(hamlet.player.entity(), Places.x(shed.place()), 0, Places.z(shed.place()));
    long pay = shed.priceToSell(hamlet.player, "wood", 2);
    assertThat(hamlet.ask("will you buy two logs?"))
        .isEqualTo("Do you want me to sell 2 logs now?");
    assertThat(hamlet.ask("yes")).isEqualTo("For 2 logs you get " + pay + " coins.");
    assertThat(hamlet.player.count(Towns.COINS)).isEqualTo(purse + pay);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      bring me two hundred logs | I can't fetch 200 logs. Ask for 1 to 50.
      bring me zero logs        | I can't fetch 0 logs.
      fetch me 10 coins         | That isn't mine to take.
      buy 100 loaves            | and you have 200 coins. Try fewer
      sell 3 logs               | You have no logs to sell.
      wait for three hours      | I can wait from a second to an hour.
      """)
  void aRefusalSaysWhyAndChangesNothing(String line, String answer) {
    assertThat(hamlet.ask(line)).contains(answer);
    assertThat(hamlet.isWorking()).isFalse();
    assertThat(hamlet.player.count(Towns.COINS)).isEqualTo(200);
  }

  @Test
  void aResidentGoesHomeComesBackAndLeadsTheWay() {
    hamlet.ask("go home");
    hamlet.finish();
    assertThat(hamlet.distanceToMaud(hamlet.maud.home().place())).isLessThan(3);
    hamlet.ask("come here");
    hamlet.finish();
    assertThat(hamlet.distanceToMaud(hamlet.player.place())).isLessThan(3);
    hamlet.ask("take me to the pond");
    assertThat(TownTalkDomain.isLeading(hamlet.engine.agent(hamlet.maud.entity()))).isTrue();
    hamlet.finish();
    assertThat(hamlet.distanceToMaud(hamlet.site("pond").place())).isLessThan(3);
  }

  @Test
  void ninetySecondsAreNinety() {
    hamlet.ask("wait a minute and a half");
    hamlet.pass(85);
    assertThat(hamlet.isWorking()).isTrue();
    hamlet.pass(6);
    assertThat(hamlet.isWorking()).isFalse();
  }

  @Test
  void anErrandGoesOnAfterALoad() {
    hamlet.ask("bring me 3 logs");
    hamlet.pass(2);
    hamlet.engine.load(hamlet.engine.save());
    long player = hamlet.player.entity();
    hamlet.pass(40);
    assertThat(Towns.of(hamlet.engine.context()).personOf(player).count("wood")).isEqualTo(3);
  }

  @Test
  void aGiftIsHandedOverAndAcknowledged() {
    hamlet.ask("come here");
    hamlet.pass(8);
    hamlet.player.setCount("fruit", 2);
    assertThat(hamlet.dialogue.command(hamlet.player.entity(), "give 2 apples to Maud").words())
        .isEqualTo("Maud takes 2 fruit.");
    hamlet.pass(2);
    assertThat(hamlet.dialogue.history(hamlet.maud.entity(), hamlet.player.entity()))
        .contains("* Ash gave you 2 fruit")
        .last()
        .asString()
        .startsWith("< ");
    assertThat(hamlet.player.count("fruit")).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"village farmer", "port miner"})
  void whatAPuzzledResidentSuggestsWorks(String townAndTrade) {
    String[] parts = townAndTrade.split(" ", -1);
    Hamlet town = new Hamlet(parts[0], List.of(parts[1]), settings -> {});
    Set<String> suggested = new TreeSet<>();
    for (int i = 0; i < 30; i++) {
      suggested.add(town.ask("juggle " + i).split("\"", -1)[1]);
    }
    assertThat(suggested).hasSizeGreaterThan(5);
    for (String line : suggested) {
      town.ask(line);
      assertThat(town.uses).as(line).singleElement().matches(use -> !use.outcome().isRefused());
    }
  }

  @Test
  void aSuggestionTakesUpWhatThePlayerNamed() {
    assertThat(hamlet.ask("burn down the granary")).containsPattern("\".* the granary\\??\"");
  }

  @Test
  void oneIdleResidentComesWithTheNewsOnce() {
    Hamlet idlers = new Hamlet("village", List.of("idler", "idler", "idler"), settings -> {});
    long body = idlers.world.spawn("", 68, 0, 66);
    Person thief = idlers.towns.identify(body, 2, "Rook");
    idlers.town.residents().forEach(each -> idlers.world.face(each.entity(), 0, 1));
    assertThat(idlers.towns.witness(thief, "theft", idlers.site("larder"))).isGreaterThan(1);
    idlers.world.remove(body);
    for (int tick = 0; tick < 1200 && idlers.said.isEmpty(); tick++) {
      idlers.pass(0.25);
    }
    assertThat(idlers.town.residents())
        .anyMatch(each -> Places.distance(each.place(), idlers.player.place()) < 3);
    idlers.pass(200);
    assertThat(idlers.said)
        .containsExactly("Ash, have you heard? Rook stole from the larder. I saw it myself.");
  }

  @Test
  void aStrangerToTheTownIsOfferedNothingOfIt() {
    long stranger = hamlet.world.spawn("", 64, 0, 62);
    hamlet.dialogue.say(stranger, hamlet.maud.entity(), "bring me a log");
    hamlet.pass(3);
    assertThat(hamlet.uses).isEmpty();
    assertThat(hamlet.said).hasSize(2);
  }
}
