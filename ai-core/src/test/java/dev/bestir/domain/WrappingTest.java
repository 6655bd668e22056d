package dev.bestir.domain;

import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.subtree;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Engine;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WrappingTest {
  private static final BoolKey DONE = Key.ofBool("done").initially(false);

  private final List<String> diary = new ArrayList<>();

  @Test
  void amendmentsAddToATreeWhoseNamesKeepTheirMeaning() {
    Domain farm =
        words -> {
          words.tree("chore", note("reap"));
          words.goal("Work").wants(DONE.isTrue());
          words.action("work").effect(DONE.set(true)).runs(subtree("chore"));
        };
    Domain rites =
        words -> {
          words.tree("chore", note("pray"));
          words.amendAction(
              "farm:work", work -> work.wraps(own -> sequence(subtree("chore"), own)));
          words.amendAction("farm:work", work -> work.wraps(own -> sequence(own, note("sing"))));
        };
    Engine engine =
        Engine.builder()
            .domain(Domain.of("farm", farm))
            .domain(Domain.of("rites", rites))
            .profiles(
                Profiles.ofText(
                    "monk", "{identifier: monk, domains: [rites], goals: [Work], actions: [work]}"))
            .strict()
            .build();
    engine.attach(1, "monk");
    engine.tick(ofSeconds(1));
    engine.tick(ofSeconds(1));

    assertThat(diary).containsExactly("pray", "reap", "sing");
  }

  private Tree note(String what) {
    return Trees.run(what, agent -> diary.add(what));
  }
}
