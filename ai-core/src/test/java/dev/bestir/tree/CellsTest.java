package dev.bestir.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.bestir.fact.Key;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CellsTest {
  private static final Cell.OfInt COUNT = Cell.ofInt("count");
  private static final Cell.OfInt LIFETIME = Cell.ofInt("lifetime").perAgent();
  private static final Cell.OfInt EVERYONES = Cell.ofInt("everyones").perZone();

  private static TreeRunner runner(Consumer<Context> code, Cell... cells) {
    return TreeRunner.of(
        Trees.leaf(
            "leaf",
            new Leaf() {
              @Override
              public Status tick(Context context) {
                code.accept(context);
                return Status.SUCCESS;
              }

              @Override
              public List<Cell> cells() {
                return List.of(cells);
              }
            }));
  }

  @Test
  void aCellLastsAsLongAsItsOwner() {
    List<List<Integer>> seen = new ArrayList<>();
    List<Cell.OfInt> cells = List.of(COUNT, LIFETIME, EVERYONES);
    TreeRunner runner =
        runner(
            context -> {
              cells.forEach(cell -> cell.set(context, cell.get(context) + 1));
              seen.add(cells.stream().map(cell -> cell.get(context)).toList());
            },
            COUNT,
            LIFETIME,
            EVERYONES);
    Context first = runner.attach(1);

    Stream.of(first, first, runner.attach(2)).forEach(runner::tick);

    assertThat(seen).containsExactly(List.of(1, 1, 1), List.of(1, 2, 2), List.of(1, 1, 3));
  }

  @Test
  void aCellThatWasNotDeclaredIsRefusedByName() {
    TreeRunner runner = runner(COUNT::get);

    assertThatThrownBy(() -> runner.tick(runner.attach(1)))
        .hasMessageContaining("'count' isn't declared");
  }

  @Test
  void valuesAtTheEndsOfTheirRangesComeBackAsTheyWereStored() {
    Cell.OfLong wide = Cell.ofLong("wide").perAgent();
    Cell.OfReal real = Cell.ofReal("real").perAgent();
    Cell.OfText text = Cell.ofText("text").perAgent();
    Cell.OfEnum<Detail> choice = Cell.ofEnum("choice", Detail.class).perAgent();
    Context agent = runner(context -> {}, LIFETIME, wide, real, text, choice).attach(1);
    Supplier<List<Object>> values =
        () ->
            List.of(
                LIFETIME.get(agent),
                wide.get(agent),
                real.get(agent),
                text.get(agent),
                choice.get(agent));
    assertThat(values.get()).containsExactly(0, 0L, 0.0, "", Detail.FULL);

    LIFETIME.set(agent, -Integer.MAX_VALUE);
    wide.set(agent, Long.MAX_VALUE);
    real.set(agent, Double.NEGATIVE_INFINITY);
    text.set(agent, "\0a\uffff\0");
    choice.set(agent, Detail.BACKGROUND);

    assertThat(values.get())
        .containsExactly(
            -Integer.MAX_VALUE,
            Long.MAX_VALUE,
            Double.NEGATIVE_INFINITY,
            "\0a\uffff\0",
            Detail.BACKGROUND);
  }

  @Test
  void theTablesOfManyAgentsBehaveAsBoundedLists() {
    Table table = Table.of("rows", 40, COUNT).perAgent();
    TreeRunner runner = runner(context -> {}, table);
    List<Context> agents = LongStream.range(0, 20).mapToObj(runner::attach).toList();
    List<List<Integer>> lists = Stream.<List<Integer>>generate(ArrayList::new).limit(20).toList();
    Random random = new Random(1);

    for (int value = 0; value < 20_000; value++) {
      int owner = random.nextInt(agents.size());
      Context agent = agents.get(owner);
      List<Integer> list = lists.get(owner);
      int row = random.nextInt(list.size() + 1);
      if (random.nextInt(200) == 0) {
        table.clear(agent);
        list.clear();
      } else if (random.nextInt(3) == 0 && row < list.size()) {
        table.remove(agent, row);
        list.remove(row);
      } else if (table.insert(agent, row)) {
        table.set(agent, row, COUNT, value);
        list.add(row, value);
      } else {
        assertThat(list).hasSize(40);
      }
      assertThat(
              IntStream.range(0, table.size(agent))
                  .mapToObj(at -> table.get(agent, at, COUNT))
                  .toList())
          .isEqualTo(list);
    }
  }

  @Test
  void everyKindOfCellMayBelongToTheAgentOrTheZone() {
    for (boolean shared : new boolean[] {false, true}) {
      Cell.OfBool flag = owned(Cell.ofBool("flag"), shared);
      Cell.OfLong friend = owned(Cell.ofEntity("friend"), shared);
      Cell.OfLong home = owned(Cell.ofPlace("home"), shared);
      Cell.OfReal real = owned(Cell.ofReal("real"), shared);
      Cell.OfEnum<Detail> choice = owned(Cell.ofEnum("choice", Detail.class), shared);
      Cell.OfText text = owned(Cell.ofText("text"), shared);
      Table table = owned(Table.of("rows", 1, COUNT), shared);
      TreeRunner runner = runner(context -> {}, flag, friend, home, real, choice, text, table);
      Function<Context, List<Object>> values =
          c ->
              List.of(
                  flag.get(c),
                  friend.get(c),
                  home.get(c),
                  real.get(c),
                  choice.get(c),
                  text.get(c),
                  table.size(c));
      Context writer = runner.attach(1);
      flag.set(writer, true);
      friend.set(writer, 5);
      home.set(writer, 6);
      real.set(writer, 0.5);
      choice.set(writer, Detail.REDUCED);
      text.set(writer, "hi");
      table.add(writer);

      List<Object> written = List.of(true, 5L, 6L, 0.5, Detail.REDUCED, "hi", 1);
      assertThat(values.apply(writer)).isEqualTo(written);
      assertThat(values.apply(runner.attach(2)))
          .isEqualTo(
              shared ? written : List.of(false, Key.NONE, Key.NONE, 0.0, Detail.FULL, "", 0));
      assertThat(List.of(writer.has(flag), writer.has(LIFETIME))).containsExactly(true, false);
    }
  }

  private static <C> C owned(Cell.Ownable<C> cell, boolean byZone) {
    return byZone ? cell.perZone() : cell.perAgent();
  }

  @Test
  void aLeafsCellsAreEmptiedWhenItEndsAndAreNotThereOutsideIt() {
    Table table = Table.of("rows", 9, COUNT);
    List<Integer> rows = new ArrayList<>();
    TreeRunner runner = runner(context -> rows.add(table.add(context)), table, COUNT);
    Context agent = runner.attach(1);
    runner.tick(agent);
    runner.tick(agent);

    assertThat(rows).containsExactly(0, 0);
    assertThatThrownBy(() -> COUNT.get(agent)).hasMessageContaining("isn't declared");
  }

  @Test
  void textsOfAnyLengthUpToTheLimitDoNotDisturbEachOther() {
    Cell.OfText text = Cell.ofText("text").perAgent();
    TreeRunner runner = runner(context -> {}, text);
    List<Context> agents = LongStream.range(0, 40).mapToObj(runner::attach).toList();
    String[] texts = new String[agents.size()];
    Random random = new Random(1);
    for (int round = 0; round < 3; round++) {
      for (int i = 0; i < texts.length; i++) {
        int length = i % 13 == round ? 60_000 : random.nextInt(i % 2 == 0 ? 200 : 7_000);
        texts[i] = (round + "/" + i + " ").repeat(length).substring(0, length);
        text.set(agents.get(i), texts[i]);
      }

      assertThat(IntStream.range(0, texts.length))
          .allMatch(i -> text.get(agents.get(i)).equals(texts[i]));
    }
    assertThatThrownBy(() -> text.set(agents.get(0), "x".repeat(60_001)))
        .hasMessageContaining("60000 characters at most");
  }

  @Test
  void wideRowsKeepEveryColumnAsOthersComeAndGo() {
    Cell.OfBool flag = Cell.ofBool("flag");
    Cell.OfLong id = Cell.ofLong("id");
    Cell.OfReal real = Cell.ofReal("real");
    Cell.OfEnum<Detail> choice = Cell.ofEnum("choice", Detail.class);
    Table table = Table.of("rows", 12, flag, id, real, choice).perAgent();
    TreeRunner runner = runner(context -> {}, table);
    List<Context> agents = List.of(runner.attach(1), runner.attach(2));
    for (int n = 0; n < 12; n++) {
      for (Context agent : agents) {
        table.insert(agent, 0);
        assertThat(table.get(agent, 0, id)).isZero();
        table.set(agent, 0, flag, n % 2 == 0);
        table.set(agent, 0, id, n);
        table.set(agent, 0, real, n / 2.0);
        table.set(agent, 0, choice, Detail.values()[n % 3]);
      }
    }

    for (Context agent : agents) {
      assertThat(table.add(agent)).isEqualTo(-1);
      table.remove(agent, table.find(agent, id, 9));
      assertThat(table.find(agent, id, 9)).isEqualTo(-1);
      for (int row = 0; row < 11; row++) {
        int n = row < 2 ? 11 - row : 10 - row;
        assertThat(
                List.<Object>of(
                    table.get(agent, row, flag),
                    table.get(agent, row, id),
                    table.get(agent, row, real),
                    table.get(agent, row, choice)))
            .containsExactly(n % 2 == 0, (long) n, n / 2.0, Detail.values()[n % 3]);
      }
      assertThatIndexOutOfBoundsException().isThrownBy(() -> table.get(agent, 11, id));
      assertThatIndexOutOfBoundsException().isThrownBy(() -> table.insert(agent, 12));
      assertThatThrownBy(() -> table.get(agent, 0, COUNT)).hasMessageContaining("not a column");
    }
  }

  @Test
  void unsoundTablesAndLeavesAreRefused() {
    List<Runnable> makers =
        List.of(
            () -> Table.of("rows", 0, COUNT),
            () -> Table.of("rows", 1_000_001, COUNT),
            () -> Table.of("rows", 1),
            () -> Table.of("rows", 1, COUNT, Cell.ofBool("count")),
            () -> Table.of("rows", 1, Cell.ofText("text")),
            () -> runner(context -> {}, COUNT, Cell.ofBool("count")));

    makers.forEach(
        maker -> assertThatThrownBy(maker::run).isInstanceOf(IllegalArgumentException.class));
    assertThat(Table.of("rows", 1_000_000, COUNT).capacity()).isEqualTo(1_000_000);
  }

  @Test
  void aLeafReadsItsCellsWhileItIsCancelledAndNobodyDoesAfterwards() {
    TreeRunner runner =
        TreeRunner.of(
            Trees.leaf(
                "leaf",
                new Leaf() {
                  @Override
                  public Status tick(Context context) {
                    COUNT.set(context, 5);
                    return Status.RUNNING;
                  }

                  @Override
                  public void cancel(Context context) {
                    throw new LinkageError("count was " + COUNT.get(context));
                  }

                  @Override
                  public List<Cell> cells() {
                    return List.of(COUNT);
                  }
                }));
    Context agent = runner.attach(1);
    runner.tick(agent);

    assertThatThrownBy(() -> runner.cancel(agent))
        .isInstanceOf(LinkageError.class)
        .hasMessage("count was 5");
    assertThatThrownBy(() -> COUNT.get(agent)).hasMessageContaining("isn't declared");
  }

  @Test
  void aTimeBeyondTheClocksRangeStaysBeyondIt() {
    Cell.OfLong time = Cell.ofTime("time").perAgent();
    Context agent = runner(context -> {}, time).attach(1);

    time.set(agent, Long.MAX_VALUE);
    assertThat(time.get(agent)).isGreaterThan(Duration.ofDays(69 * 365).toMillis());
    time.set(agent, -Long.MAX_VALUE);
    assertThat(time.get(agent)).isLessThan(Duration.ofDays(-30 * 365).toMillis());
  }

  @Test
  void theMemoryOfATableThatIsEmptiedIsUsedAgain() {
    Table table = Table.of("rows", 5000, COUNT);
    TreeRunner runner =
        runner(
            context -> {
              for (int row = 0; row < 5000; row++) {
                table.add(context);
              }
            },
            table);
    Context agent = runner.attach(1);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      runner.tick(agent);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
  }

  @Test
  void tablesOfEverySizeShareFreedMemoryWithoutOverlapping() {
    Table[] tables = new Table[70];
    Arrays.setAll(tables, i -> Table.of("rows" + i, i + 1, COUNT).perAgent());
    Context agent = runner(context -> {}, tables).attach(1);
    List<Table> order = new ArrayList<>(List.of(tables));
    for (int seed = 0; seed < 3; seed++) {
      Collections.shuffle(order, new Random(seed));
      order.forEach(table -> table.clear(agent));
      for (Table table : order) {
        for (int row = 0; row < table.capacity(); row++) {
          table.set(agent, table.add(agent), COUNT, table.capacity());
        }
      }

      for (Table table : tables) {
        assertThat(IntStream.range(0, table.capacity()).map(row -> table.get(agent, row, COUNT)))
            .containsOnly(table.capacity());
      }
    }
  }

  @Test
  void theCellsOfALeafThatThrewAreNotThereAfterwards() {
    TreeRunner runner = runner(context -> COUNT.set(context, 1 / COUNT.get(context)), COUNT);
    Context agent = runner.attach(1);

    assertThatThrownBy(() -> runner.tick(agent)).isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> COUNT.get(agent)).hasMessageContaining("isn't declared");
  }
}
