/**
 * Tests of a domain, without a server. Everything runs on the calling thread, and a rehearsal and
 * its performers are for one thread at a time. It uses only ai-core's exported API.
 */
@NullMarked
package dev.bestir.testkit;

import org.jspecify.annotations.NullMarked;
