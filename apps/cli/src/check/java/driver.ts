// The Java side of `--class`. It only makes the calls that it is sent and tells what came of them: every judgement is
// made outside, where the student's code cannot reach it. It finds members by reflection, so it compiles beside a class
// that lacks some. It keeps to Java 8.

export const DRIVER_NAME = 'GridquestDriver';

/** Parts the words of a request, which is one line. */
export const WORD_BREAK = '\u001f';

/** Stands for a line end inside a word. */
export const LINE_BREAK = '\u001e';

export const DRIVER_SOURCE = String.raw`package gridquest;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;

public class ${DRIVER_NAME} {
  static final int MOST_PRINTED = 500000, MOST_ITEMS = 100000, MOST_GAMES = 1500, QUICK_GAMES = 500;
  static final ByteArrayOutputStream printed = new ByteArrayOutputStream() {
    public void write(int b) { if (count < MOST_PRINTED) super.write(b); }
    public void write(byte[] b, int from, int length) { if (count < MOST_PRINTED) super.write(b, from, length); }
  };
  static final List<Object> objects = new ArrayList<>();
  static String[] arguments;
  static ClassLoader loader;

  static class Missing extends Exception {}

  /** The arguments are the folder of classes, and the full names of those to be marked. */
  public static void main(String[] args) throws Exception {
    arguments = args;
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    PrintStream replies = System.out;
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setErr(new PrintStream(new OutputStream() { public void write(int b) {} }));
    replies.println("{}");
    for (String line; (line = requests.readLine()) != null; ) {
      printed.reset();
      System.setOut(new PrintStream(printed, true, "UTF-8"));
      String reply;
      try {
        reply = "\"value\":" + json(answer(line.replace('\36', '\n').split("\37", -1)), 0);
      } catch (Missing | ClassNotFoundException missing) {
        reply = "\"isMissing\":true";
      } catch (Throwable wrapped) {
        boolean isWrapper = wrapped instanceof InvocationTargetException || wrapped instanceof ExceptionInInitializerError;
        reply = "\"threw\":" + json(describe(isWrapper ? wrapped.getCause() : wrapped), 0);
      }
      replies.println("{" + reply + "}");
    }
    // The student's code may have left threads running.
    Runtime.getRuntime().halt(0);
  }

  static Object answer(String[] words) throws Exception {
    String[] rest = Arrays.copyOfRange(words, Math.min(3, words.length), words.length);
    switch (words[0]) {
      case "reset":
        // Loading the classes afresh keeps one test's static fields from the next.
        objects.clear();
        loader = new URLClassLoader(new URL[] { new File(arguments[0]).toURI().toURL() }, ClassLoader.getSystemClassLoader().getParent());
        return null;
      case "write": return Files.write(Paths.get(words[1]), words[2].getBytes("UTF-8")).toString();
      case "new": return invoke(classOf(words[1]), null, null, rest);
      case "call": return invoke(objectOf(words[1]).getClass(), objectOf(words[1]), words[2], rest);
      case "print":
        invoke(objectOf(words[1]).getClass(), objectOf(words[1]), words[2], rest);
        return printed.toString("UTF-8");
      case "state": return stateOf(objectOf(words[1]));
      case "constant": return field(classOf(words[1]), words[2]).get(null);
      case "board": return boardOf(objectOf(words[1]));
      case "hide": return hide(classOf(words[1]), rest);
      default: return members(classOf(words[1]));
    }
  }

  static Object objectOf(String word) { return objects.get(Integer.parseInt(word)); }

  static Class<?> classOf(String name) throws Exception {
    for (String full : arguments) if (("." + full).endsWith("." + name)) return Class.forName(full, true, loader);
    throw new Missing();
  }

  static <T extends AccessibleObject> T opened(T member) {
    member.setAccessible(true);
    return member;
  }

  static List<Member> declared(Class<?> type) {
    List<Member> all = new ArrayList<>(Arrays.asList(type.getDeclaredConstructors()));
    for (; type != null && type.getClassLoader() == loader; type = type.getSuperclass()) {
      all.addAll(Arrays.asList(type.getDeclaredFields()));
      all.addAll(Arrays.asList(type.getDeclaredMethods()));
    }
    return all;
  }

  /** For each field and method: its name, its modifiers, and its type or its number of parameters. */
  static List<Object> members(Class<?> type) {
    List<Object> all = new ArrayList<>();
    for (Member each : declared(type)) {
      Object shape = each instanceof Field ? ((Field) each).getType().getSimpleName() : (Object) ((Executable) each).getParameterCount();
      all.add(Arrays.asList(each.getName(), Modifier.toString(each.getModifiers()), shape));
    }
    return all;
  }

  static Field field(Class<?> type, String name) throws Missing {
    for (Member each : declared(type)) if (each instanceof Field && each.getName().equals(name)) return opened((Field) each);
    throw new Missing();
  }

  /** The squares of a game or a maze, whatever their field is called, so that a wrong name costs marks only once. */
  static Object boardOf(Object owner) throws Exception {
    Object found = null;
    for (Member each : declared(owner.getClass())) {
      if (!(each instanceof Field) || !((Field) each).getType().getSimpleName().matches("(char|GameCell)\\[]\\[]")) continue;
      if (found == null || each.getName().matches("gameBoard|aBoard")) found = opened((Field) each).get(owner);
    }
    return found;
  }

  /** What an object's own fields hold, as text. */
  static String stateOf(Object owner) throws Exception {
    List<Object> values = new ArrayList<>();
    for (Member each : declared(owner.getClass())) if (each instanceof Field) values.add(opened((Field) each).get(owner));
    return Arrays.deepToString(values.toArray());
  }

  /** Calls a method, or with no name a constructor. */
  static Object invoke(Class<?> type, Object target, String name, String[] words) throws Exception {
    for (Member each : declared(type)) {
      if (name == null ? !(each instanceof Constructor) : !(each instanceof Method && each.getName().equals(name))) continue;
      Class<?>[] types = ((Executable) each).getParameterTypes();
      if (types.length != words.length) continue;
      Object[] values = new Object[words.length];
      for (int at = 0; at < words.length; at++) values[at] = valueOf(words[at], types[at]);
      try {
        return name == null ? opened((Constructor<?>) each).newInstance(values) : opened((Method) each).invoke(target, values);
      } catch (IllegalArgumentException otherTypes) {
        // Another of the same name may fit.
      }
    }
    throw new Missing();
  }

  /** A word's first letter is its type: int, char, boolean, String, or a list of objects. */
  static Object valueOf(String word, Class<?> type) {
    String text = word.substring(1);
    switch (word.charAt(0)) {
      case 'i': return Integer.valueOf(text);
      case 'c': return text.charAt(0);
      case 'b': return Boolean.valueOf(text);
      case 's': return text;
      default:
        List<Object> list = type == ArrayList.class ? new ArrayList<>() : type == LinkedList.class ? new LinkedList<>() : new Vector<>();
        for (String number : text.split(",")) list.add(objectOf(number));
        boolean wantsArray = type.isArray() && type.getComponentType().isInstance(list.get(0));
        return wantsArray ? list.toArray((Object[]) Array.newInstance(type.getComponentType(), 0)) : list;
    }
  }

  /**
   * A game whose treasure is at the wanted x and y, or as near as it will go, and where that is. The class chooses at
   * random, so games are made until one fits. That gives the same marks on every run.
   */
  static Object hide(Class<?> type, String[] words) throws Exception {
    int height = (int) valueOf(words[0], null), width = (int) valueOf(words[1], null);
    int x = (int) valueOf(words[2], null), y = (int) valueOf(words[3], null);
    Object best = null;
    Exception thrown = null;
    int least = Integer.MAX_VALUE;
    for (int games = 0; games < MOST_GAMES && least > 0; games++) {
      // A class that takes its seed from the clock needs the clock to move.
      if (games > QUICK_GAMES && games % 4 == 0) Thread.sleep(1);
      try {
        Object game = invoke(type, null, null, Arrays.copyOf(words, 2));
        int[] place = treasureOf(game, height, width);
        if (place == null || place[0] < 0 || place[1] < 0 || place[0] >= width || place[1] >= height) continue;
        // How many squares on from the wanted one it is, reading round the board.
        int away = Math.floorMod((place[1] - y) * width + place[0] - x, height * width);
        if (away < least) {
          least = away;
          best = Arrays.asList(game, place[0], place[1]);
        }
      } catch (InvocationTargetException error) {
        thrown = error;
      }
    }
    if (best == null && thrown != null) throw thrown;
    return best;
  }

  /** From the exercise's fields, or else by asking. */
  static int[] treasureOf(Object game, int height, int width) throws Exception {
    try {
      return new int[] { field(game.getClass(), "treasureX").getInt(game), field(game.getClass(), "treasureY").getInt(game) };
    } catch (Missing | IllegalArgumentException otherFields) {
      for (int square = 0; square < height * width; square++) {
        String[] place = { "i" + square % width, "i" + square / width };
        if (Boolean.TRUE.equals(invoke(game.getClass(), game, "treasureFound", place))) return new int[] { square % width, square / width };
      }
      return null;
    }
  }

  static Object cellPart(Object cell, String fieldName, String getter) {
    try {
      try {
        return field(cell.getClass(), fieldName).get(cell);
      } catch (Missing otherFields) {
        return invoke(cell.getClass(), cell, getter, new String[0]);
      }
    } catch (Exception unknown) {
      return null;
    }
  }

  static String describe(Throwable error) {
    for (StackTraceElement frame : error.getStackTrace()) {
      if (!frame.getClassName().matches("(java|jdk|sun|gridquest)\\..*")) return error + ", at " + frame.getFileName() + ":" + frame.getLineNumber();
    }
    return error.toString();
  }

  static String json(Object value, int depth) {
    if (value == null || depth > 3) return "null";
    if (value instanceof Boolean || (value instanceof Number && Double.isFinite(((Number) value).doubleValue()))) return value.toString();
    if (value instanceof CharSequence || value instanceof Character || value instanceof Number) {
      StringBuilder text = new StringBuilder("\"");
      for (char each : value.toString().toCharArray()) {
        if (text.length() > 2 * MOST_PRINTED) break;
        if (each >= ' ' && each <= '~' && each != '"' && each != '\\') text.append(each);
        else text.append("\\").append('u').append(Integer.toHexString(0x10000 + each).substring(1));
      }
      return text + "\"";
    }
    if (value instanceof Collection) value = ((Collection<?>) value).toArray();
    if (value.getClass().isArray()) {
      StringJoiner items = new StringJoiner(",", "[", "]");
      for (int at = 0; at < Math.min(Array.getLength(value), MOST_ITEMS); at++) items.add(json(Array.get(value, at), depth + 1));
      return items.toString();
    }
    objects.add(value);
    String number = "{\"number\":" + (objects.size() - 1);
    if (!value.getClass().getSimpleName().equals("GameCell")) return number + "}";
    return number + ",\"symbol\":" + json(cellPart(value, "cVal", "getVal"), 0) + ",\"y\":" + json(cellPart(value, "nRow", "getRow"), 0) + ",\"x\":" + json(cellPart(value, "nCol", "getCol"), 0) + "}";
  }
}
`;
