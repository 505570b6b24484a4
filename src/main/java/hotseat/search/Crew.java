package hotseat.search;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;

/** The threads of a search. */
public final class Crew {
    private static final ExecutorService HELPERS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "search");
        thread.setDaemon(true);
        return thread;
    });

    private Crew() {}

    /**
     * Repeats each iteration on a thread of its own while the allowance lasts: the first at least once, on the caller's. An
     * interrupt ends them all early, and stays set.
     */
    public static void repeat(List<? extends Runnable> iterations, Allowance allowance) {
        AtomicBoolean over = new AtomicBoolean();
        List<CompletableFuture<Void>> helpers = iterations.stream()
                .skip(1)
                .map(iteration -> CompletableFuture.runAsync(
                        () -> {
                            for (int done = 0; !over.get() && allowance.allows(done); done++) {
                                iteration.run();
                            }
                        },
                        HELPERS))
                .toList();
        try {
            int done = 0;
            do {
                iterations.get(0).run();
            } while (allowance.allows(++done) && !Thread.currentThread().isInterrupted());
        } finally {
            over.set(true);
        }
        helpers.forEach(CompletableFuture::join);
    }
}
