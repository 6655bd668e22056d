// It opens nothing, and its profiles must be found all the same.
module plugin {
  requires dev.bestir.creatures;
  requires dev.bestir.dialogue;
  requires dev.bestir.inspector;
  requires dev.bestir.testkit;
  requires dev.bestir.testkit.host;
  requires dev.bestir.townsfolk;
}
