/**
 * A live web view of running engines. An inspector is safe from any thread.
 *
 * <p>Only {@link dev.bestir.inspector.Inspector} is public. Behind it, an HTTP server gives each
 * browser a stream of frames, which are built on the engine's thread between ticks and written as
 * JSON on the server's. It uses only ai-core's exported API.
 */
@NullMarked
package dev.bestir.inspector;

import org.jspecify.annotations.NullMarked;
