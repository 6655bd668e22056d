package dev.bestir.testkit.host;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Fault;
import dev.bestir.engine.Listener;
import dev.bestir.tree.Context;
import dev.bestir.world.Biomes;
import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;
import dev.bestir.world.Doors;
import dev.bestir.world.Ground;
import dev.bestir.world.Navigator;
import dev.bestir.world.Reach;
import dev.bestir.world.Segments;
import dev.bestir.world.Sight;
import dev.bestir.world.SpotPicker;
import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Terrain;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns what a port throws into a finding that names it, whether a check or the engine called. */
final class PortWatcher implements Listener {
  private static final List<Class<?>> PORTS =
      List.of(
          Bodies.class,
          Segments.class,
          Combat.class,
          Navigator.class,
          Ground.class,
          Terrain.class,
          ShapedTerrain.class,
          Biomes.class,
          Doors.class,
          Sight.class,
          Reach.class,
          SpotPicker.class,
          DetailPolicy.class);

  private final CheckLog log;

  PortWatcher(CheckLog log) {
    this.log = log;
  }

  /** Returns the port as a check should call it. The engine keeps the host's own object. */
  <T> T wrap(Class<T> type, T port) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              try {
                return method.invoke(port, arguments);
              } catch (InvocationTargetException wrapped) {
                Throwable cause = requireNonNull(wrapped.getCause());
                throw cause instanceof CheckLog.Stopped
                    ? cause
                    : log.threw(type, method.getName(), describe(method, arguments), cause);
              }
            }));
  }

  @Override
  public void fault(Fault fault) {
    blame(
        fault.cause(), Engine.class, "tick", "Ticked the engine, which ran " + fault.where() + ".");
  }

  /** Logs an exception against the port that the library called, or else against this method. */
  CheckLog.Stopped blame(Throwable cause, Class<?> caller, String method, String action) {
    if (cause instanceof CheckLog.Stopped logged) {
      return logged;
    }
    String called = "";
    for (StackTraceElement frame : cause.getStackTrace()) {
      if (frame
          .getClassName()
          .matches("dev\\.bestir\\.(world|engine)\\.(.*internal\\..*|route\\.RouteMap)")) {
        for (Class<?> port : PORTS) {
          for (Method declared : port.getDeclaredMethods()) {
            if (declared.getName().equals(called)) {
              return log.threw(port, called, action, cause);
            }
          }
        }
      }
      called = frame.getClassName().contains(".internal.") ? "" : frame.getMethodName();
    }
    return log.threw(caller, method, action, cause);
  }

  private static String describe(Method method, Object @Nullable [] arguments) {
    return Arrays.stream(arguments == null ? new Object[0] : arguments)
        .map(
            argument ->
                argument instanceof Bodies.Visitor
                    ? "visitor"
                    : argument instanceof Context ? "zone" : String.valueOf(argument))
        .collect(Collectors.joining(", ", "Called " + method.getName() + "(", ")."));
  }
}
