/**
 * Tests of a domain, without a server. Everything runs on the calling thread, and a rehearsal and
 * its performers are for one thread at a time. It uses only ai-core's exported API.
 */
package dev.bestir.testkit;
