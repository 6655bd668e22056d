package dev.bestir.dialogue;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Posture;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Lens;
import dev.bestir.fact.Field;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Declares dialogue's cells and its one goal, and passes the engine's calls to the {@link
 * DialogueWiring}.
 */
final class DialogueDomain implements Domain {
  static final String CONVERSE = "dialogue:Converse";
  static final Field<String> PERSONA = Field.ofText("dialogue.persona").orElse("");
  private static final Service<Socket> SOCKET = Service.of(Socket.class);

  /** Where an engine, which is built first, finds its dialogue. */
  static final class Socket {
    @Nullable DialogueWiring desk;
  }

  static Socket freeSocket(Engine engine) {
    if (!engine.context().has(SOCKET)) {
      throw new IllegalStateException("Build the engine with .domain(Dialogue.domain())");
    }
    Socket socket = engine.context().service(SOCKET);
    if (socket.desk != null) {
      throw new IllegalStateException("This engine has a dialogue already");
    }
    return socket;
  }

  @Override
  public String name() {
    return "dialogue";
  }

  @Override
  public void declare(Vocabulary words) {
    words.appliesToEveryArchetype();
    words.fields(PERSONA);
    words.cells(
        ConversationTable.ROWS,
        ConversationTable.HISTORY,
        TalkController.HOLD,
        TalkController.INTERRUPTED,
        WorkflowRunner.ROW,
        WorkflowRunner.STEPS,
        WorkflowRunner.PROMISE,
        ReviewSchedule.ENGAGED);
    words.cells(
        ReviewSchedule.ROWS,
        CapabilityCooldowns.ROWS,
        MatchTable.ROWS,
        MatchTable.POSITIONS,
        ActivityScheduler.CURSOR,
        ActivityScheduler.NEXT_ROUND);
    words
        .goal("Converse")
        .byOrderOnly()
        .rank(Rank.ORDER)
        .posture(Posture.of("talking"))
        .runs(Trees.repeatForever(Trees.waitFor(Duration.ofHours(1))));
    words.provides(SOCKET, zone -> new Socket());
    words.contributes(Lens.SERVICE, new ConversationLens());
    words.everyTick("dialogue", withDesk(DialogueWiring::tick));
    words.onDetach(withDesk(DialogueWiring::detached));
    words.onRestore(withDesk((desk, zone) -> desk.restored()));
  }

  static @Nullable DialogueWiring desk(Context context) {
    return context.service(SOCKET).desk;
  }

  private static Consumer<Context> withDesk(BiConsumer<DialogueWiring, Context> code) {
    return context -> {
      DialogueWiring desk = desk(context);
      if (desk != null) {
        code.accept(desk, context);
      }
    };
  }
}
