import org.jspecify.annotations.NullMarked;

/** Players talk to NPCs, through rules or a language model that is never trusted. */
@NullMarked
module dev.bestir.dialogue {
  requires static transitive org.jspecify;
  requires transitive dev.bestir.core;
  requires transitive langchain4j.core;
  requires com.fasterxml.jackson.databind;
  requires org.apache.commons.text;
  requires org.slf4j;

  exports dev.bestir.dialogue;
}
