// A bot for protocol=lines: it makes the move that gains most ground.
//
//   halma check --engine "cmd=java Bot.java" protocol=lines

import java.util.Scanner;

public class Bot {
    /** The items of a list. The JSON has no spaces outside its strings. */
    static String[] items(String line, String key) {
        int start = line.indexOf('[', line.indexOf("\"" + key + "\":")) + 1;
        return line.substring(start, line.indexOf(']', start)).replace("\"", "").split(",");
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String line = input.nextLine();
            String[] legal = items(line, "legal"), gains = items(line, "gains");
            String best = legal[0];
            double most = Double.NEGATIVE_INFINITY;
            for (int index = 0; index < legal.length; index++) {
                // The fraction breaks ties at random.
                double worth = Integer.parseInt(gains[index]) + Math.random();
                if (worth > most) {
                    most = worth;
                    best = legal[index];
                }
            }
            // Only the move goes to standard output. Use System.err for anything else.
            System.out.println(best);
        }
    }
}
