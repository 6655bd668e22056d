/** A conformance test for a host: {@link dev.bestir.testkit.host.HostCheck}. */
@NullMarked
package dev.bestir.testkit.host;

import org.jspecify.annotations.NullMarked;
