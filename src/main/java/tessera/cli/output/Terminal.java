package tessera.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;
import tessera.text.UserException;

/** A command's three streams, in UTF-8 unless a console shows another charset, and its progress bar. */
public final class Terminal {
    private static final int BAR = 30;
    private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean interactive;
    private long lastDrawn = System.nanoTime();
    private int drawn;

    /** @param interactive whether a person is watching, so that a progress bar is wanted */
    public Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
        this(in, out, err, interactive, UTF_8);
    }

    private Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive, Charset charset) {
        this.in = in;
        this.out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, charset), 1 << 16));
        this.err = new PrintWriter(new OutputStreamWriter(err, charset), true);
        this.interactive = interactive;
    }

    public static Terminal ofProcess() {
        Console console = System.console();
        boolean watched = console != null && isTerminal(console);
        // Windows' consoles have a code page. ASCII is only what Linux's C locale says of a terminal that knows UTF-8.
        Charset shown = console != null && watched ? console.charset() : UTF_8;
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                System.err,
                watched,
                shown.equals(StandardCharsets.US_ASCII) ? UTF_8 : shown);
    }

    /** Text from a file, without the characters that would steer the terminal. */
    static String harmless(String text) {
        StringBuilder shown = new StringBuilder(text);
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i)) && text.charAt(i) != '\n') {
                shown.setCharAt(i, ' ');
            }
        }
        return shown.toString();
    }

    public InputStream in() {
        return in;
    }

    /** Buffered: see {@link #flush}. */
    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    public void println(String line) {
        clearProgress();
        out.write(line);
        out.write('\n');
        if (interactive) {
            out.flush();
        }
    }

    /** Sends on what was printed, and ends the command if nobody takes it any more. */
    public void flush() {
        if (out.checkError()) {
            throw new UserException("standard output is closed or full");
        }
    }

    public void warning(String message) {
        report("warning: ", message);
    }

    public void error(String message) {
        report("error: ", message);
    }

    /** Shows how far long work is, from 0 to 1. It may be called often, and draws only for a person. */
    public void progress(String work, double share) {
        if (interactive && System.nanoTime() - lastDrawn >= REDRAW_NANOS) {
            int filled = (int) Math.round(Math.max(0, Math.min(1, share)) * BAR);
            String bar = work + " [" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + (int) (share * 100) + "%";
            err.print("\r" + bar + " ".repeat(Math.max(0, drawn - bar.length())));
            err.flush();
            drawn = bar.length();
            lastDrawn = System.nanoTime();
        }
    }

    public void finish() {
        clearProgress();
        out.flush();
        err.flush();
    }

    private void report(String kind, String message) {
        clearProgress();
        err.println(kind + harmless(message));
    }

    private void clearProgress() {
        if (drawn > 0) {
            err.print("\r" + " ".repeat(drawn) + "\r");
            err.flush();
            drawn = 0;
        }
    }

    /** From Java 22 on there can be a console with no terminal behind it, and only a method that 17 lacks tells. */
    private static boolean isTerminal(Console console) {
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }
}
