package hotseat.core;

/** A move that either side made in the open, with the view that one seat had just before it. */
public record Witnessed<V, M>(V view, M move) {}
