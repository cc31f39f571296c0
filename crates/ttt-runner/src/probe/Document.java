package tttprobe;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Answers the grader. It asks only while the program sleeps, so any thread may read the windows. */
public abstract class Document implements Runnable {
    private static final Set<String> DRAWN = new LinkedHashSet<>();
    private final StringBuilder lines = new StringBuilder();
    private final Map<String, Object> entries = new HashMap<>();

    /** The build passes each text that the program paints through this. */
    public static <T> T drawn(T text) {
        synchronized (DRAWN) {
            DRAWN.add(String.valueOf(text));
        }
        return text;
    }

    abstract void describe();

    abstract void choose(Object entry);

    void start() {
        Thread thread = new Thread(this);
        thread.setDaemon(true);
        thread.start();
    }

    void add(String kind, Object thing, int[] place, String flags, Object picture, String text) {
        String id = String.valueOf(System.identityHashCode(thing));
        entries.put(id, thing);
        lines.append(kind).append('\t').append(id).append('\t').append(thing.getClass().getName());
        for (int number : place) lines.append('\t').append(number);
        lines.append('\t').append(flags).append('\t').append(picture == null ? "" : picture).append('\t');
        lines.append(text == null ? "" : text.replace('\r', ' ').replace('\n', '\t')).append('\n');
    }

    @Override
    public void run() {
        String folder = System.getenv("TTT_PROBE");
        try (BufferedReader requests = new BufferedReader(new FileReader(folder + "/ask"))) {
            for (String id; (id = requests.readLine()) != null; ) {
                if (entries.containsKey(id)) choose(entries.get(id));
                answer(folder + "/answer");
            }
        } catch (IOException noGrader) {
            // A teacher's own test runs the program with nobody to ask.
        }
    }

    private void answer(String path) throws IOException {
        lines.setLength(0);
        try {
            describe();
        } catch (RuntimeException stillChanging) {
            return;
        }
        synchronized (DRAWN) {
            for (String text : new ArrayList<>(DRAWN)) add("drawn", text, new int[4], "", null, text);
            DRAWN.clear();
        }
        try (OutputStream file = new FileOutputStream(path)) {
            file.write(lines.append("end\n").toString().getBytes("UTF-8"));
        }
    }
}
