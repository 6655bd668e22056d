/**
 * The goals and actions that make and move goods: trades, hunting, stores, hearths and ordered
 * deliveries, with the survey of what work a village needs. It may use {@code state} and {@code
 * action}.
 */
package dev.bestir.townsfolk.internal.work;
