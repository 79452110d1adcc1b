import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Asks questions of a maze class that has methods and no main.
 *
 * <p>usage: java MazestackDriver CLASS FILE. The file is a grid of #, ., S and F. The driver only
 * prints the answers. core/marking/method_calls.cpp describes its lines, and judges them.
 */
public final class MazestackDriver {
    private static final int MOST_CELLS_ASKED = 5;

    private final Class<?> mazeClass;
    private final List<String> rows;

    private MazestackDriver(Class<?> mazeClass, List<String> rows) {
        this.mazeClass = mazeClass;
        this.rows = rows;
    }

    public static void main(String[] args) throws Throwable {
        try {
            new MazestackDriver(Class.forName(args[0]), Files.readAllLines(Paths.get(args[1]))).ask();
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    private void ask() throws ReflectiveOperationException {
        int[] start = cellsWith("S").get(0);
        int[] finish = cellsWith("F").get(0);
        List<int[]> cells = new ArrayList<>(List.of(finish, start));
        cells.addAll(someOf(cellsWith(".")));
        cells.addAll(someOf(cellsWith("#")).subList(0, Math.min(1, cellsWith("#").size())));
        call("newPath", newMaze(), "path", start[0], start[1], finish[0], finish[1]);
        Object maze = newMaze();
        for (int[] source : List.of(start, finish, cells.get(cells.size() - 1))) {
            for (int[] goal : cells) {
                call("newPath", newMaze(), "path", source[0], source[1], goal[0], goal[1]);
                for (String name : List.of("path", "path", "isPath", "isPath")) {
                    call(name, maze, name, source[0], source[1], goal[0], goal[1]);
                }
            }
        }
        for (int[] cell : cellsWith("SF.")) {
            call("moves", newMaze(), "moves", cell[0], cell[1]);
        }
    }

    private List<int[]> cellsWith(String symbols) {
        List<int[]> cells = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                if (symbols.indexOf(rows.get(y).charAt(x)) >= 0) {
                    cells.add(new int[] {x, y});
                }
            }
        }
        return cells;
    }

    /** A few cells from all over the maze. */
    private static List<int[]> someOf(List<int[]> cells) {
        List<int[]> some = new ArrayList<>();
        int count = Math.min(cells.size(), MOST_CELLS_ASKED);
        for (int index = 0; index < count; index++) {
            some.add(cells.get((2 * index + 1) * cells.size() / (2 * count)));
        }
        return some;
    }

    private Object newMaze() throws ReflectiveOperationException {
        String[] digits = new String[rows.size()];
        for (int y = 0; y < digits.length; y++) {
            digits[y] = rows.get(y).replace('#', '0').replaceAll("[SF.]", "1");
        }
        Constructor<?> constructor =
            mazeClass.getDeclaredConstructor(int.class, int.class, String[].class);
        constructor.setAccessible(true);
        return constructor.newInstance(digits[0].length(), digits.length, digits);
    }

    private static void call(String label, Object maze, String name, Object... numbers)
        throws ReflectiveOperationException {
        System.out.println("\ncall " + label + " " + Arrays.toString(numbers));
        Object answer = invoke(maze, name, numbers);
        StringBuilder line = new StringBuilder("\ngives");
        if (answer instanceof Boolean) {
            line.append((Boolean) answer ? " 1" : " 0");
        } else if (answer != null) {
            boolean isArray = answer instanceof Object[];
            for (Object cell : isArray ? Arrays.asList((Object[]) answer) : (Iterable<?>) answer) {
                if (cell != null) { // an array may have more room than cells
                    line.append(" (").append(invoke(cell, "getX")).append(", ");
                    line.append(invoke(cell, "getY")).append(")");
                }
            }
        }
        System.out.println(line);
    }

    /** The method need not be public, and it may belong to a parent class. */
    private static Object invoke(Object target, String name, Object... numbers)
        throws ReflectiveOperationException {
        for (Class<?> type = target.getClass(); type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() == numbers.length) {
                    method.setAccessible(true);
                    return method.invoke(target, numbers);
                }
            }
        }
        throw new NoSuchMethodException(target.getClass().getName() + "." + name);
    }
}
