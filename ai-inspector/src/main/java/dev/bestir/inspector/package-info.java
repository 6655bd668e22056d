/** A live web view of running engines. An inspector is safe from any thread. */
package dev.bestir.inspector;
