package dev.bestir.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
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
}
