package dev.bestir.testkit.host;

/** One promise of one method. */
record PortContract(String port, String method, String text) {
  static PortContract of(Class<?> port, String method, String text) {
    return new PortContract(port.getSimpleName(), method, text);
  }
}
