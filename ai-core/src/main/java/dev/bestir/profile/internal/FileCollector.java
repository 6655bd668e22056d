package dev.bestir.profile.internal;

import dev.bestir.profile.SetupException.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Receives the files of one load, within the size limits, and keeps a draft of each profile. */
public final class FileCollector {
  private final List<ProfileDraft> drafts = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private final Set<Object> seen = new HashSet<>();
  private final DataFiles data;
  private long totalBytes;
  private long totalValues;

  /** Opens a file's bytes. */
  interface Opener {
    InputStream open() throws IOException;
  }

  FileCollector(DataFiles data) {
    this.data = data;
  }

  /** Tells whether a search takes the file at this '/'-separated path below its folder. */
  static boolean isProfile(String relativePath) {
    String name = UserText.fold(relativePath);
    return (name.endsWith(".yaml") || name.endsWith(".yml"))
        && Arrays.stream(name.split("/", -1)).noneMatch(FileCollector::isHidden);
  }

  static boolean isHidden(String name) {
    return name.startsWith(".") || name.startsWith("~") || name.startsWith("#");
  }

  /** Reads a file, unless one with the same identity was reached by another way. */
  void read(String name, Object identity, Opener opener) {
    if (isOverLimit() || !seen.add(identity)) {
      return;
    }
    byte[] bytes;
    try (InputStream in = opener.open()) {
      bytes = in.readNBytes(LoadLimits.FILE_BYTES + 1);
    } catch (IOException e) {
      unreadable(name, e);
      return;
    }
    totalBytes += bytes.length;
    if (bytes.length > LoadLimits.FILE_BYTES) {
      refuse(name, "the file is larger than the limit of 1 MB");
    }
    if (totalBytes > LoadLimits.TOTAL_BYTES) {
      refuse(name, "the profiles pass the limit of 32 MB in all; no later file was read");
    } else if (bytes.length <= LoadLimits.FILE_BYTES) {
      parse(UserText.printable(name), TextDecoder.text(bytes));
    }
  }

  /** Counts values that a file holds or inherits, and tells whether the load may go on. */
  boolean spend(String file, long values) {
    totalValues += values;
    if (totalValues > LoadLimits.TOTAL_VALUES) {
      refuse(file, "the profiles pass the limit of 2,000,000 values in all, with inherited ones");
    }
    return !isOverLimit();
  }

  boolean isOverLimit() {
    return totalBytes > LoadLimits.TOTAL_BYTES || totalValues > LoadLimits.TOTAL_VALUES;
  }

  void unreadable(String name, Exception cause) {
    if (cause instanceof NoSuchFileException) {
      refuse(name, "there is no such file or folder");
    } else if (cause instanceof AccessDeniedException) {
      refuse(name, "permission to read it was denied");
    } else {
      refuse(name, "it can't be read: " + UserText.reason(cause));
    }
  }

  void refuse(String name, String message) {
    problems.add(Problem.of(UserText.printable(name), 0, message));
  }

  List<ProfileDraft> drafts() {
    return drafts;
  }

  /** Returns the faults of the files that gave no draft. */
  List<Problem> problems() {
    return problems;
  }

  private void parse(String file, String text) {
    ProfileFaults faults = new ProfileFaults();
    YamlReader.Document document = YamlReader.read(file, text, faults);
    if (!spend(file, document.values())) {
      return;
    }
    YamlNode.Mapping root = document.root();
    if (root == null) {
      problems.addAll(faults.problems());
    } else if (!data.take(root, faults)) {
      drafts.add(new ProfileDraft(root, document.values(), faults));
    }
  }
}
