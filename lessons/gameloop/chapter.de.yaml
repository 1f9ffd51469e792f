title: Die Spielschleife
summary: Baue aus fünf kleinen Funktionen ein Ratespiel und lass es dann von einem Bot spielen.
glossary:
  game loop: "Der Kreislauf im Herzen eines Spiels: die Eingabe lesen, den Spielzustand aktualisieren, ihn anzeigen und wieder von vorn."
  game state: Alles, was sich ein Spiel merken muss, um an derselben Stelle weiterzumachen.
  state machine: Etwas, das immer in genau einem von wenigen Zuständen ist, mit Regeln für die Übergänge dazwischen.
  tuple: Ein paar Werte, die in fester Reihenfolge zusammengehören, etwa ("win", 5). Einmal erzeugt, lässt es sich nicht mehr ändern.
  exception: Pythons Signal, dass eine Zeile ihre Arbeit nicht erledigen konnte. Es stoppt das Programm, wenn es nicht abgefangen wird.
  return value: Das, was eine Funktion an die Zeile zurückgibt, die sie aufgerufen hat.
  argument: Ein Wert, der einer Funktion übergeben wird. Er steht beim Aufruf zwischen den Klammern.
  None: Pythons Wert für „hier ist nichts“. Das ist nicht 0 und auch nicht der Text "None".
  binary search: "So findet man etwas in einem geordneten Bereich: die Mitte ausprobieren und eine Hälfte ausschließen, immer wieder."
phrases:
  game loop: Spielschleife
  game state: Spielzustand
  state machine: Zustandsautomat
  tuple: Tupel
  exception: Ausnahme
  return value: Rückgabewert
  argument: Argument
  None: None
  binary search: binäre Suche
  The frog: Der Frosch
  What was typed: Was eingegeben wurde
original: 9309e1fe494ba98c
