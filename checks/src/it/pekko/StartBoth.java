import static dev.bestir.tree.Trees.waitFor;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import com.typesafe.config.ConfigFactory;
import dev.bestir.dialogue.Dialogue;
import dev.bestir.domain.Domain;
import dev.bestir.engine.Engine;
import dev.bestir.profile.Profiles;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessageSerializer;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.serialization.Serialization;
import org.apache.pekko.serialization.SerializationExtension;

/** Makes Pekko, the dialogue and LangChain4j each use Jackson, in one JVM. */
public final class StartBoth {
  public record Line(String text) {}

  public static void main(String[] arguments) {
    String settings = "pekko.actor.serialization-bindings { \"StartBoth$Line\" = jackson-cbor }";
    ActorSystem system =
        ActorSystem.create(
            "world", ConfigFactory.parseString(settings), Line.class.getClassLoader());
    try {
      Serialization wire = SerializationExtension.get(system);
      byte[] sent = wire.serialize(new Line("Any news?")).get();
      talk(wire.deserialize(sent, Line.class).get().text());
    } finally {
      system.terminate();
    }
  }

  private static void talk(String question) {
    Engine engine =
        Engine.builder()
            .domain(Domain.of("inn", words -> words.goal("Polish").runs(waitFor(ofSeconds(5)))))
            .domain(Dialogue.domain())
            .profiles(Profiles.ofText("keeper.yaml", "{identifier: keeper, goals: [Polish]}"))
            .strict()
            .build();
    ChatModel model =
        new ChatModel() {
          @Override
          public ChatResponse doChat(ChatRequest request) {
            boolean asked =
                ChatMessageSerializer.messagesToJson(request.messages()).contains(question);
            String reply = asked ? "{\"say\": [\"The bridge is down.\"]}" : "";
            return ChatResponse.builder().aiMessage(AiMessage.from(reply)).build();
          }
        };
    Dialogue dialogue =
        Dialogue.builder(engine, (speaker, listener, line) -> System.out.println(line))
            .model(model, Runnable::run)
            .build();
    engine.attach(1, "keeper");
    dialogue.say(100, 1, question);
    for (int tick = 0; tick < 100; tick++) {
      engine.tick(ofMillis(50));
    }
  }
}
