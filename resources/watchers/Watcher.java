import com.sun.jdi.*;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.*;
import java.util.regex.Pattern;

/**
 * Reports the pushes and pops of a Java program, each with its line.
 *
 * <p>usage: java Watcher COMMAND... The watcher listens on the loopback address, and the program's
 * JVM connects to it. It only reports. core/watch/report.hpp describes the lines that it prints.
 */
public final class Watcher {
    /** The names of a container's methods. They may go on with another word, as in addFirst. */
    private static final Pattern ADDING = Pattern.compile(
        "(push|add|offer|en[qQ]ueue|insert|append|put)(?!All)([A-Z].*)?");
    private static final Pattern REMOVING = Pattern.compile(
        "(pop|remove|poll|de[qQ]ueue|take)(?!All|If)([A-Z].*)?");
    private static final List<String> LIBRARY_CONTAINERS = List.of(
        "java.util.Stack", "java.util.ArrayDeque", "java.util.LinkedList", "java.util.ArrayList");
    private static final List<String> NOT_THE_STUDENTS =
        List.of("java.*", "javax.*", "jdk.*", "sun.*", "com.sun.*", "MazestackDriver");
    private static final int MOST_NUMBERS = 8;
    private static final int LOOP_LINES = 300;
    private static final long IDLE_MILLISECONDS = 400;

    private final int mostEvents = Integer.parseInt(System.getenv("MAZESTACK_MOST_EVENTS"));
    private final boolean looksForLoop = "1".equals(System.getenv("MAZESTACK_LOOKS_FOR_LOOP"));
    private final VirtualMachine vm;
    private final EventRequestManager requests;
    private final Set<ReferenceType> ownClasses = new HashSet<>();
    /** Every text in the constant pools of the student's classes, such as the methods they call. */
    private final Set<String> namesUsed = new HashSet<>();
    private final Set<Method> watched = new HashSet<>();
    private final Set<Method> recursive = new HashSet<>();
    private final Map<ReferenceType, MethodExitRequest> exits = new HashMap<>();
    /** The numbers of each item when it went in. */
    private final Map<Value, String> numbersOfItem = new HashMap<>();
    private final Map<Value, String> placeInTable = new HashMap<>();
    /** Removals that have begun. What they take out is known only when they return. */
    private final Deque<Removal> removals = new ArrayDeque<>();
    private ThreadReference thread;
    private int events;
    private int loopLines = -1;

    private static final class Removal {
        Method method;
        long container;
        Location caller;
    }

    private Watcher(VirtualMachine vm) {
        this.vm = vm;
        requests = vm.eventRequestManager();
    }

    public static void main(String[] command) throws Exception {
        ListeningConnector connector = null;
        for (ListeningConnector one : Bootstrap.virtualMachineManager().listeningConnectors()) {
            connector = one.transport().name().equals("dt_socket") ? one : connector;
        }
        Map<String, Connector.Argument> arguments = connector.defaultArguments();
        arguments.get("localAddress").setValue("127.0.0.1");
        arguments.get("port").setValue("0");
        arguments.get("timeout").setValue("200");
        String address = connector.startListening(arguments);
        String port = address.substring(address.lastIndexOf(':') + 1);
        arguments.get("port").setValue(port);
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("JAVA_TOOL_OPTIONS", String.join("",
            System.getenv().getOrDefault("JAVA_TOOL_OPTIONS", ""),
            " -agentlib:jdwp=transport=dt_socket,server=n,address=127.0.0.1:", port));
        // A command may start several JVMs, one after another, such as a compiler first.
        for (Process process = builder.start(); process.isAlive();) {
            try {
                if (new Watcher(connector.accept(arguments)).watch()) {
                    break;
                }
            } catch (IOException | VMDisconnectedException nobodyIsConnected) {
                continue;
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** Returns whether this JVM ran the student's code. */
    private boolean watch() throws Exception {
        ClassPrepareRequest own = requests.createClassPrepareRequest();
        NOT_THE_STUDENTS.forEach(own::addClassExclusionFilter);
        own.enable();
        while (loopLines < LOOP_LINES && (events < mostEvents || looksForLoop)) {
            EventSet happened = vm.eventQueue().remove(IDLE_MILLISECONDS);
            if (looksForLoop && loopLines < 0 && thread != null
                && ((happened == null && events > 0) || events >= mostEvents)) {
                beginToFollowLines();
            }
            for (Event event : happened == null ? List.<Event>of() : happened) {
                if (event instanceof VMDeathEvent || event instanceof VMDisconnectEvent) {
                    return !ownClasses.isEmpty();
                }
                handle(event);
            }
            if (happened != null) {
                happened.resume();
            }
        }
        return true;
    }

    private void handle(Event event) throws Exception {
        if (event instanceof ClassPrepareEvent) {
            thread = ((ClassPrepareEvent) event).thread();
            prepare(((ClassPrepareEvent) event).referenceType());
        } else if (event instanceof BreakpointEvent) {
            thread = ((BreakpointEvent) event).thread();
            enter(((BreakpointEvent) event).location().method());
        } else if (event instanceof MethodExitEvent) {
            leave((MethodExitEvent) event);
        } else if (event instanceof StepEvent) {
            print("at", thread.frameCount(), ((StepEvent) event).location(), "");
            loopLines++;
        }
    }

    private void beginToFollowLines() {
        loopLines = 0;
        requests.deleteAllBreakpoints();
        thread.suspend();
        StepRequest step = requests.createStepRequest(thread, StepRequest.STEP_LINE, StepRequest.STEP_INTO);
        NOT_THE_STUDENTS.forEach(step::addClassExclusionFilter);
        step.enable();
        thread.resume();
    }

    /** Puts a breakpoint on each method that may add an item, remove one, or call itself. */
    private void prepare(ReferenceType type) throws IOException {
        if (!LIBRARY_CONTAINERS.contains(type.name()) && type instanceof ClassType
            && !type.name().contains("$$Lambda")) {
            ownClasses.add(type);
            Map<Integer, String> calls = readConstantPool(type);
            for (Method method : type.methods()) {
                if (!method.isAbstract() && !method.isNative() && !isOfAContainer(method)
                    && callsItself(method, calls)) {
                    recursive.add(method);
                    exitsOf(type).enable();
                }
            }
            breakIn(type);
        }
        // The JDK uses its containers all the time, so only those that the student names are watched.
        for (String name : LIBRARY_CONTAINERS) {
            boolean mayBeASearch = !name.endsWith("ArrayList") || namesUsed.contains("remove")
                || namesUsed.contains("removeLast");
            if (mayBeASearch && namesUsed.contains(name.replace('.', '/'))) {
                List<ReferenceType> loaded = vm.classesByName(name);
                loaded.forEach(this::breakIn);
                if (loaded.isEmpty() && namesUsed.add(name)) {
                    ClassPrepareRequest later = requests.createClassPrepareRequest();
                    later.addClassFilter(name);
                    later.enable();
                }
            }
        }
    }

    private static boolean adds(Method method) {
        return ADDING.matcher(method.name()).matches();
    }

    private static boolean isOfAContainer(Method method) {
        int count = method.argumentTypeNames().size();
        return !method.isStatic() && !method.isBridge()
            && (adds(method) ? count >= 1 : REMOVING.matcher(method.name()).matches() && count <= 1);
    }

    private void breakIn(ReferenceType type) {
        for (Method method : type.methods()) {
            boolean isUsed = ownClasses.contains(type) || namesUsed.contains(method.name());
            boolean matters = recursive.contains(method) || (isUsed && isOfAContainer(method));
            if (matters && !method.isAbstract() && !method.isNative() && watched.add(method)) {
                requests.createBreakpointRequest(method.location()).enable();
            }
        }
    }

    /** Returns the methods that a class calls, each under its number in the pool. */
    private Map<Integer, String> readConstantPool(ReferenceType type) throws IOException {
        DataInputStream pool = new DataInputStream(new ByteArrayInputStream(type.constantPool()));
        int count = type.constantPoolCount();
        String[] texts = new String[count];
        int[] tags = new int[count];
        int[] firsts = new int[count];
        int[] seconds = new int[count];
        for (int index = 1; index < count; index++) {
            int tag = tags[index] = pool.readUnsignedByte();
            if (tag == 1) {
                namesUsed.add(texts[index] = pool.readUTF());
            } else if (tag == 5 || tag == 6) { // a long or a double takes two places
                pool.readLong();
                index++;
            } else {
                firsts[index] = tag == 15 ? pool.readUnsignedByte() : pool.readUnsignedShort();
                boolean isShort = tag == 7 || tag == 8 || tag == 16 || tag >= 19;
                seconds[index] = isShort ? 0 : pool.readUnsignedShort();
            }
        }
        Map<Integer, String> calls = new HashMap<>();
        for (int index = 1; index < count; index++) {
            if (tags[index] == 10 && texts[firsts[firsts[index]]].equals(type.name().replace('.', '/'))) {
                int nameAndType = seconds[index];
                calls.put(index, texts[firsts[nameAndType]].concat(texts[seconds[nameAndType]]));
            }
        }
        return calls;
    }

    private static boolean callsItself(Method method, Map<Integer, String> calls) {
        String own = method.name().concat(method.signature());
        byte[] code = calls.containsValue(own) ? method.bytecodes() : new byte[0];
        for (int at = 0; at + 2 < code.length; at++) {
            int operation = code[at] & 0xFF;
            boolean isCall = operation >= 0xB6 && operation <= 0xB8;
            if (isCall && own.equals(calls.get((code[at + 1] & 0xFF) << 8 | code[at + 2] & 0xFF))) {
                return true;
            }
        }
        return false;
    }

    private MethodExitRequest exitsOf(ReferenceType type) {
        if (!exits.containsKey(type)) {
            MethodExitRequest request = requests.createMethodExitRequest();
            request.addClassFilter(type);
            request.setSuspendPolicy(EventRequest.SUSPEND_NONE);
            exits.put(type, request);
        }
        return exits.get(type);
    }

    private void enter(Method method) throws IncompatibleThreadStateException {
        List<StackFrame> frames = thread.frames(0, 2);
        Location caller = frames.get(1).location();
        if (recursive.contains(method)) {
            boolean isFromOutside = !ownClasses.contains(caller.declaringType());
            String numbers = numbersOf(frames.get(0).getArgumentValues(), frames.get(0));
            print("call", method.name(), isFromOutside ? method.location() : caller, numbers);
            return;
        }
        if (!ownClasses.contains(caller.declaringType())) {
            return;
        }
        long container = frames.get(0).thisObject().uniqueID();
        if (caller.declaringType().equals(method.declaringType()) && isOfAContainer(caller.method())) {
            return; // as when pop calls remove
        }
        if (adds(method)) {
            List<Value> item = frames.get(0).getArgumentValues();
            // The first argument of add(index, item) is no part of the item.
            item = method.signature().startsWith("(IL") ? item.subList(1, item.size()) : item;
            String numbers = numbersOf(item, frames.get(1));
            numbersOfItem.put(item.get(0), numbers);
            print("add", container, caller, numbers);
        } else {
            Removal removal = new Removal();
            removal.method = method;
            removal.container = container;
            removal.caller = caller;
            removals.push(removal);
            exitsOf(method.declaringType()).enable();
        }
    }

    private void leave(MethodExitEvent exit) {
        Method method = exit.method();
        if (recursive.contains(method)) {
            print("return", method.name(), exit.location(), "");
        } else if (!removals.isEmpty() && removals.peek().method.equals(method)) {
            Removal removal = removals.pop();
            print("remove", removal.container, removal.caller, numbersOfItem.getOrDefault(exit.returnValue(), ""));
            if (!ownClasses.contains(method.declaringType())) {
                exitsOf(method.declaringType()).disable();
            }
        }
    }

    private String numbersOf(List<Value> parts, StackFrame frame) {
        List<Integer> numbers = new ArrayList<>();
        for (Value part : parts) {
            addNumbers(part, 0, numbers);
        }
        StringBuilder text = new StringBuilder();
        for (Value part : numbers.size() < 2 ? parts : List.<Value>of()) {
            text.append(placeOf(part, frame));
        }
        for (int number : numbers.subList(0, Math.min(numbers.size(), MOST_NUMBERS))) {
            text.append('\t').append(number);
        }
        return text.toString();
    }

    /** Adds the whole numbers in a value. Of a path, only the last square counts. */
    private void addNumbers(Value value, int depth, List<Integer> numbers) {
        if (value instanceof IntegerValue || value instanceof ShortValue || value instanceof ByteValue) {
            numbers.add(((PrimitiveValue) value).intValue());
        } else if (depth > 2 || !(value instanceof ObjectReference) || value instanceof StringReference) {
            return;
        } else if (value instanceof ArrayReference) {
            ArrayReference array = (ArrayReference) value;
            boolean isASquare = array.length() <= 4 && array.type().signature().equals("[I");
            for (Value part : isASquare ? array.getValues() : List.<Value>of()) {
                addNumbers(part, depth + 1, numbers);
            }
        } else if (elementsOf(value) != null) {
            List<Value> items = elementsOf(value);
            boolean isAPair = items.size() == 2 && items.get(0).type().name().equals("java.lang.Integer");
            for (Value part : items.subList(isAPair ? 0 : Math.max(items.size() - 1, 0), items.size())) {
                addNumbers(part, depth + 1, numbers);
            }
        } else {
            ReferenceType type = ((ObjectReference) value).referenceType();
            boolean isPlainData = ownClasses.contains(type) ? !((ClassType) type).isEnum()
                : type.name().equals("java.lang.Integer") || type.name().equals("java.awt.Point");
            for (Value part : isPlainData ? fieldsOf((ObjectReference) value) : List.<Value>of()) {
                // A link to a parent or a neighbour is another square.
                boolean isOtherSquare = part instanceof ObjectReference && (numbers.size() >= 2 && depth == 0 || part.type().equals(type));
                addNumbers(isOtherSquare ? null : part, depth + 1, numbers);
            }
        }
    }

    private static List<Value> fieldsOf(ObjectReference object) {
        List<Field> fields = new ArrayList<>();
        for (Field field : object.referenceType().allFields()) {
            if (!field.isStatic() && !field.isSynthetic()) {
                fields.add(field);
            }
        }
        Map<Field, Value> values = object.getValues(fields);
        List<Value> inOrder = new ArrayList<>();
        for (Field field : fields) {
            inOrder.add(values.get(field));
        }
        return inOrder;
    }

    /** What an array or an ArrayList holds; null for any other value. */
    private static List<Value> elementsOf(Value value) {
        if (value instanceof ArrayReference) {
            return ((ArrayReference) value).length() == 0 ? List.of() : ((ArrayReference) value).getValues();
        }
        if (!(value instanceof ObjectReference) || !value.type().name().equals("java.util.ArrayList")) {
            return null;
        }
        ObjectReference list = (ObjectReference) value;
        int size = ((IntegerValue) list.getValue(list.referenceType().fieldByName("size"))).value();
        return elementsOf(list.getValue(list.referenceType().fieldByName("elementData"))).subList(0, size);
    }

    /** A square that has no coordinates is known by its place in an array or a list of lists. */
    private String placeOf(Value item, StackFrame frame) {
        if (!(item instanceof ObjectReference) || !ownClasses.contains(item.type())) {
            return "";
        }
        if (!placeInTable.containsKey(item)) {
            List<Value> tables = new ArrayList<>(frame.getArgumentValues());
            tables.addAll(frame.thisObject() == null ? List.of() : fieldsOf(frame.thisObject()));
            for (Value owner : new ArrayList<>(tables)) {
                boolean isOwn = owner instanceof ObjectReference && ownClasses.contains(owner.type());
                tables.addAll(isOwn ? fieldsOf((ObjectReference) owner) : List.of());
            }
            ReferenceType type = frame.location().declaringType();
            for (Field field : type.fields()) {
                tables.add(field.isStatic() ? type.getValue(field) : null);
            }
            for (Value table : tables) {
                notePlaces(table, "", 0);
            }
            placeInTable.putIfAbsent(item, "");
        }
        return placeInTable.get(item);
    }

    private void notePlaces(Value value, String place, int depth) {
        List<Value> items = depth < 2 ? elementsOf(value) : null;
        for (int index = 0; items != null && index < items.size(); index++) {
            notePlaces(items.get(index), place.concat("\t").concat(String.valueOf(index)), depth + 1);
        }
        if (items == null && value instanceof ObjectReference && depth > 0
            && (depth == 2 || !placeInTable.containsKey(value))) {
            placeInTable.put(value, place);
        }
    }

    private void print(String verb, Object key, Location line, String numbers) {
        try {
            String path = line.sourcePath();
            System.out.println(String.join("\t", verb, key.toString(), path, String.valueOf(line.lineNumber())).concat(numbers));
            events++;
        } catch (AbsentInformationException givenOnlyAsAClassFile) {
            return;
        }
    }
}
