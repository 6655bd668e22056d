/**
 * The building blocks of villagers' actions: visiting a site, using furniture, and fighting. It may
 * use {@code state}.
 */
package dev.bestir.townsfolk.internal.action;
