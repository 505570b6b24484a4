package hotseat.search;

import hotseat.core.Budget;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;

/** A budget whose clock is running. */
public final class Allowance {
    /** Reading a thread's processor time is a system call, too dear for every iteration. */
    private static final int ITERATIONS_A_READING = 8;

    private final Budget budget;
    private final long start;
    private final double share;
    private final int cost;
    private final int mostSteps;

    private Allowance(Budget budget, long start, double share, int cost, int mostSteps) {
        this.budget = budget;
        this.start = start;
        this.share = share;
        this.cost = cost;
        this.mostSteps = mostSteps;
    }

    public static Allowance of(Budget budget) {
        return new Allowance(budget, now(budget), 1, 1, Integer.MAX_VALUE);
    }

    /** The first part of it, from 0 to 1. */
    public Allowance first(double part) {
        return new Allowance(budget, start, share * part, cost, mostSteps);
    }

    /** The same, for steps that each cost so many iterations. */
    public Allowance inStepsOf(int iterations) {
        return new Allowance(budget, start, share, iterations, mostSteps);
    }

    public Allowance atMost(int steps) {
        return new Allowance(budget, start, share, cost, Math.min(mostSteps, steps));
    }

    /** Only a search that is limited by nothing but the clock takes every core. */
    public int threads(int cores) {
        return budget instanceof Budget.Time && mostSteps == Integer.MAX_VALUE ? cores : 1;
    }

    /** Whether there is room for another step after so many. */
    public boolean allows(int steps) {
        if (steps >= mostSteps) {
            return false;
        }
        long iterations = (long) steps * cost;
        if (budget instanceof Budget.Iterations fixed) {
            return iterations < share * fixed.count();
        }
        if (budget instanceof Budget.ProcessorTime timed) {
            return iterations % ITERATIONS_A_READING != 0 || isWithin(timed.millis());
        }
        return isWithin(((Budget.Time) budget).millis());
    }

    private boolean isWithin(long millis) {
        return now(budget) - start < share * TimeUnit.MILLISECONDS.toNanos(millis);
    }

    private static long now(Budget budget) {
        return budget instanceof Budget.ProcessorTime
                ? ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime()
                : System.nanoTime();
    }
}
