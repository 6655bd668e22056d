package dev.bestir.profile.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.bestir.profile.SetupException.Problem;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;

/**
 * Loads any bytes as up to four files, parted by lines of "=====". The load must not throw, each
 * fault must be one short line with a place, and a resolved profile must load again as itself.
 */
public final class ProfileFuzzer {
  private static final DumpSettings QUOTED =
      DumpSettings.builder()
          .setDefaultScalarStyle(ScalarStyle.DOUBLE_QUOTED)
          .setSplitLines(false)
          .build();

  private ProfileFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    List<ProfileSources.Source> files = new ArrayList<>();
    for (String part : new String(input, ISO_8859_1).split("\n=====\n", 4)) {
      String name = files.size() + ".yaml";
      files.add(
          intake ->
              intake.read(name, name, () -> new ByteArrayInputStream(part.getBytes(ISO_8859_1))));
    }
    ProfileLoader.Result result = Marsh.load(new ProfileSources(files));
    for (Problem problem : result.problems()) {
      String message = problem.message();
      require(problem.line() > 0 && problem.file().endsWith(".yaml"), problem);
      require(
          message.length() < 1000 && message.chars().noneMatch(Character::isISOControl), problem);
    }
    for (Profile profile : result.profiles()) {
      ProfileLoader.Result again = Marsh.load(new Dump(QUOTED).dumpToString(profile.resolved()));
      require(again.problems().isEmpty(), again);
      require(again.profiles().get(0).resolved().equals(profile.resolved()), again);
    }
  }

  private static void require(boolean holds, Object evidence) {
    if (!holds) {
      throw new AssertionError(evidence);
    }
  }
}
