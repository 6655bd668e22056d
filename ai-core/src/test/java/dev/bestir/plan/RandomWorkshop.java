package dev.bestir.plan;

import dev.bestir.fact.Board;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.Facts;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * A seeded recipe book that is small enough for {@link Dijkstra}: batches, rival recipes, cycles,
 * by-products and tools, and by chance a fire to light, a bag of limited size and stations to walk
 * between. As in {@link RandomDomain}, each rule is written twice.
 */
final class RandomWorkshop {
  private static final int GOODS = 4;
  private static final int MOST = 7;
  private static final int LOAD = GOODS;
  private static final int AT = LOAD + 1;
  private static final int FIRE = AT + 1;
  private static final int STATIONS = 3;

  final List<Operator> operators = new ArrayList<>();
  final List<RandomDomain.Rule> rules = new ArrayList<>();
  final List<Condition> goal = new ArrayList<>();
  final List<Predicate<int[]>> plainGoal = new ArrayList<>();
  final int[] start = new int[RandomDomain.PARAMETER + 1];

  private enum Walking {
    NONE,
    AS_A_STEP,
    AS_A_COST
  }

  private final SplittableRandom random;
  private final Board board = Board.create();
  private final IntKey[] keys = new IntKey[AT + 1];
  private final BoolKey fire = Key.ofBool("fire").initially(false);
  private final IntKey capacity = Key.ofInt("capacity");
  private final Walking walking;
  private final int bagSize;

  /** One operator under construction, in both forms. */
  private final class Draft {
    final Operator.Builder builder = Operator.builder("op" + operators.size());
    final List<Predicate<int[]>> conditions = new ArrayList<>();
    final Map<Integer, ToIntFunction<int[]>> effects = new TreeMap<>();
    int walksTo = -1;

    void require(Condition condition, Predicate<int[]> plain) {
      builder.requires(condition);
      conditions.add(plain);
    }

    void add(int key, int amount) {
      builder.effect(keys[key].plus(amount));
      effects.put(key, state -> Math.max(0, Math.min(MOST, state[key] + amount)));
    }

    void set(int key, int value) {
      builder.effect(key == FIRE ? fire.set(value == 1) : keys[key].set(value));
      effects.put(key, state -> value);
    }

    void finish(double cost) {
      if (walksTo >= 0) {
        set(AT, walksTo);
        builder.extraCost(facts -> Math.abs(facts.get(keys[AT]) - walksTo), keys[AT]);
      }
      operators.add(builder.cost(cost).build());
      rules.add(
          new RandomDomain.Rule(
              conditions,
              effects,
              state -> cost + (walksTo < 0 ? 0 : Math.abs(state[AT] - walksTo)),
              1,
              Map.of(0, 0.0),
              true));
    }
  }

  RandomWorkshop(long seed) {
    random = new SplittableRandom(seed);
    walking = Walking.values()[Math.max(0, random.nextInt(5) - 2)];
    bagSize = random.nextInt(4) == 0 ? random.nextInt(3, MOST + 1) : 0;
    board.set(capacity, bagSize);
    Arrays.setAll(keys, i -> Key.ofInt("key" + i).between(0, MOST));
    for (int key = 0; key < keys.length; key++) {
      start[key] = key < GOODS && random.nextInt(3) == 0 ? random.nextInt(MOST) : 0;
      board.set(keys[key], start[key]);
    }
    for (int i = random.nextInt(4, 10); i > 0; i--) {
      addRecipe();
    }
    addChores();
    random.ints(random.nextInt(1, 3), 1, GOODS).distinct().forEach(this::want);
  }

  Facts facts() {
    return board;
  }

  private void addRecipe() {
    Draft recipe = new Draft();
    int product = random.nextInt(GOODS);
    Map<Integer, Integer> changes = new TreeMap<>(Map.of(product, random.nextInt(1, 4)));
    int ingredients = random.nextInt(product == 0 ? 2 : 3);
    for (int good : random.ints(ingredients, 0, GOODS).distinct().toArray()) {
      int amount = random.nextInt(1, 4);
      int kind = random.nextInt(12);
      if (kind != 0) {
        recipe.require(keys[good].atLeast(amount), state -> state[good] >= amount);
      }
      // Otherwise it is a tool.
      if (kind < 10) {
        changes.merge(good, -amount, Integer::sum);
      }
    }
    if (random.nextInt(8) == 0) {
      changes.merge(random.nextInt(GOODS), 1, Integer::sum);
    }
    changes.forEach(recipe::add);
    if (bagSize > 0 && ingredients == 0) {
      recipe.require(keys[LOAD].below(capacity), state -> state[LOAD] < bagSize);
      recipe.add(LOAD, random.nextInt(1, 3));
    } else if (bagSize > 0 && random.nextBoolean()) {
      recipe.add(LOAD, -1);
    }
    if (random.nextInt(6) == 0) {
      recipe.require(fire.isTrue(), state -> state[FIRE] == 1);
      if (random.nextBoolean()) {
        recipe.set(FIRE, 0);
      }
    }
    int station = random.nextInt(STATIONS);
    if (walking == Walking.AS_A_STEP) {
      recipe.require(keys[AT].is(station), state -> state[AT] == station);
    } else if (walking == Walking.AS_A_COST) {
      recipe.walksTo = station;
    }
    recipe.finish(random.nextInt(10) / 2.0);
  }

  private void addChores() {
    Draft light = new Draft();
    if (random.nextBoolean()) {
      light.require(keys[0].atLeast(1), state -> state[0] >= 1);
      light.add(0, -1);
    }
    light.set(FIRE, 1);
    light.finish(2);
    if (random.nextBoolean()) {
      Draft unload = new Draft();
      unload.set(LOAD, 0);
      unload.finish(3);
    }
    for (int station = 0; walking == Walking.AS_A_STEP && station < STATIONS; station++) {
      Draft walk = new Draft();
      walk.set(AT, station);
      walk.finish(1 + station);
    }
  }

  private void want(int good) {
    int amount = random.nextInt(2, MOST + 1);
    IntKey wanted = Key.ofInt("wanted").initially(amount);
    int form = random.nextInt(6);
    goal.add(
        switch (form) {
          case 0 -> keys[good].is(amount);
          case 1 -> keys[good].atLeast(wanted);
          case 2 -> wanted.atMost(keys[good]);
          default -> keys[good].above(amount - 1);
        });
    plainGoal.add(state -> form == 0 ? state[good] == amount : state[good] >= amount);
  }
}
