/**
 * The saved state that several layers share: each NPC's conversations and workflow, and the
 * schedule of NPCs to review. The names of the cells are part of the save format. It may use {@code
 * text} and {@code support}.
 */
package dev.bestir.dialogue.internal.state;
