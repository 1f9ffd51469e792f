## Commands

command-run = Ausführen
command-replay = Mit denselben Eingaben wiederholen
command-stop = Stopp
command-step = Schritt vorwärts
command-step-back = Schritt zurück
command-over = Aufrufe überspringen
command-over-back = Aufrufe rückwärts überspringen
command-out = Funktion verlassen
command-out-back = Zurück zum Aufruf
command-turn = Nächster Schleifendurchlauf
command-turn-back = Voriger Schleifendurchlauf
command-output = Nächste Ausgabe
command-output-back = Vorige Ausgabe
command-frame = Nächster Frame
command-frame-back = Voriger Frame
command-end = Zum Ende
command-start = Zum Anfang
command-to-stop = Weiter zu Haltepunkt oder Bedingung
command-to-stop-back = Zurück zu Haltepunkt oder Bedingung
command-to-caret = Weiter zur Cursorzeile
command-to-caret-back = Zurück zur Cursorzeile
command-to-bookmark = Nächstes Lesezeichen
command-to-bookmark-back = Voriges Lesezeichen
command-play = Schritte abspielen oder Pause
command-faster = Schneller abspielen
command-slower = Langsamer abspielen
command-pause-or-resume = Pause, oder ab hier mit neuer Eingabe fortsetzen
command-breakpoint = Haltepunkt setzen oder entfernen
command-condition = Anhalten, wenn…
command-why = Warum lief diese Zeile?
command-prompt = Python-Shell
command-input = Weiter zu Taste, Klick oder Eingabe
command-input-back = Zurück zu Taste, Klick oder Eingabe
command-bookmark = Lesezeichen für diesen Schritt…
command-check = Meine Antwort prüfen
command-reset = Auf das Original zurücksetzen
command-versions = Frühere Versionen…
command-comment = Zeilen aus- oder einkommentieren
command-find = In dieser Datei suchen
command-replace = Suchen und ersetzen
command-go-to-line = Gehe zu Zeile
command-definition = Gehe zur Definition
command-complete = Namen vervollständigen
command-reference = Referenz
command-end-input = Eingabe des Programms beenden
command-new-project = Neues Projekt…
command-open-project = Projekt öffnen…
command-share = Als eine Datei teilen…
command-files = Dateiliste ein- oder ausblenden
command-new-file = Neue Datei
command-add-file = Bild oder andere Datei hinzufügen…
command-course-picture = Bild aus dem Kurs hinzufügen…
command-earlier-files = Überschriebene und gelöschte Dateien…
command-next-file = Nächste Datei
command-previous-file = Vorige Datei
command-close-file = Tab dieser Datei schließen
command-set-up = Vorbereitung ein- oder ausklappen
command-enlarge = Ansichten vergrößern
command-present = Präsentieren
command-blank = Beim Präsentieren den Bildschirm ausblenden
command-table = Belegungstabelle
command-next-exercise = Nächste Aufgabe zeigen
command-ask = Die Klasse fragen
command-pin = Programm zum Vergleichen anheften
command-compare = Mit angeheftetem Programm oder Original vergleichen
command-difference = Zum ersten Unterschied
command-home = Startseite
command-contents = Inhalt
command-next-page = Nächste Seite
command-previous-page = Vorige Seite
command-playground = Spielwiese öffnen
command-palette = Alle Befehle
command-search = Kurs durchsuchen
command-glossary = Glossar
command-shortcuts = Tastenkürzel
command-open-file = Programm, Aufzeichnung oder Kurs öffnen…
command-save = Speichern
command-save-as = Programm speichern unter…
command-save-replay = Aufzeichnung speichern…
command-save-picture = Ansichten als PNG speichern…
command-export-work = Meine Arbeit exportieren…
command-import-work = Arbeit importieren…
command-open-course = Kursordner öffnen…
command-built-in-course = Mitgelieferten Kurs öffnen
command-hand-in = Abgeben…
command-change-name = Meinen Namen ändern…
command-check-class = Klasse prüfen
command-check-folder = Ordner einer Klasse prüfen…
command-check-zip = ZIP-Datei einer Klasse prüfen…
command-class-list = Klassenliste wählen…
command-save-results = Ergebnisse der Klasse speichern…
command-make-exercise = Aufgabe aus diesem Programm machen…
command-notes = Notizen für Lehrkräfte ein- oder ausblenden
command-pack = Kurs packen…
command-pack-test = Kurs als Test packen…
command-licences = Lizenzen
command-language = Sprache: { $language }
command-system-language = Sprache: wie dieser Computer
command-theme = Design wechseln
command-reduced-motion = Animationen aus- oder einschalten
command-zoom-in = Vergrößern
command-zoom-out = Verkleinern
command-zoom-reset = Normale Größe

## Buttons and labels

add = Hinzufügen
back = Zurück
cancel = Abbrechen
check = Prüfen
choose = Wählen
close = Schließen
copy = Kopieren
cut = Ausschneiden
lesson = Lektion
menu = Menü
menu-view = Anzeige
menu-language = Sprache
menu-system-language = Wie dieser Computer
menu-teaching = Unterricht
more-stepping = Weitere Schrittarten
open = Öffnen
paste = Einfügen
pause = Pause
play = Abspielen
playground = Spielwiese
previous = Vorige Seite
program = Programm
redo = Wiederherstellen
remove = { $what } entfernen
replace = Ersetzen
resume = Fortsetzen
run = Ausführen
save = Speichern
search = Suchen
select-all = Alles markieren
step = Schritt
undo = Rückgängig
page-of = Seite { $page } von { $pages }
speed = { $speed ->
    [one] Mit 1 Schritt pro Sekunde abspielen
   *[other] Mit { $speed } Schritten pro Sekunde abspielen
}
faults = { $count ->
    [one] Der Kurs hat einen Fehler
   *[other] Der Kurs hat { $count } Fehler
}
warnings = { $count ->
    [one] Eine Warnung zum Kurs
   *[other] { $count } Warnungen zum Kurs
}
files-programs = Programme, Aufzeichnungen und Kurse

## Home and contents

home-start = Loslegen
home-continue = Weiter: { $page }
home-promise = Führe echtes Python aus und spule zurück, um zu sehen, warum etwas passiert ist.
home-tally = { $done } gelöst · { $tried } versucht · { $untouched } offen
home-start-test = Test beginnen
home-test = Das ist ein Test: Du kannst deinen Code ausführen und schrittweise durchgehen. Geprüft wird aber erst nach der Abgabe.
home-test-tally = { $answered } beantwortet · { $untouched } offen
home-built-in = Mitgelieferter Kurs
home-new-project = Neues Projekt
home-open-project = Projekt öffnen
home-redo = Versuch es noch mal
home-redo-why = Hier hast du Hilfe gebraucht. Schaffst du es jetzt allein?
status-done = gelöst
status-tried = begonnen
palette-search = Ein, zwei Wörter, etwa „binäre Suche“
palette-command = Gib einen Befehl ein
palette-nothing = Nichts gefunden.
shortcuts-help = Buchstaben und Pfeiltasten wirken, wenn du gerade nicht schreibst. Esc verlässt den Editor oder pausiert ein Spiel.

## Code and console

tab-answer = Meine Antwort
tab-case = Der Fall
tab-game = Mein Spiel
tab-close = { $name } schließen
tab-files = Dateien dieses Programms
editor-name = Code von { $name }
editor-set-up = Vorbereitung
editor-lines = { $count ->
    [one] 1 Zeile
   *[other] { $count } Zeilen
}
editor-other-file = In { $name }
editor-copy = Das ist eine Kopie zum Durchgehen
editor-to-answer = In „Meine Antwort“ ändern
editor-breakpoint = Haltepunkt in Zeile { $line }
arrange-up = Zeile nach oben
arrange-down = Zeile nach unten
arrange-left = Zeile weniger einrücken
arrange-right = Zeile weiter einrücken
arrange-help = Zieh die Zeilen an ihren Platz, zum Einrücken nach rechts.
arrange-line = { $line }, Einrückung { $level }
console = Konsole
console-hint = tippen, dann Enter
console-input = Eingabe für das Programm
console-wrote = { $name } geschrieben
console-wrote-unsaved = { $name } geschrieben (nur in diesem Lauf)
console-kept = Die Datei ist in deinem Projektordner gespeichert.
console-not-kept = Die Datei ist noch nicht gespeichert. Drücke auf „Ausführen“, dann landet alles, was das Programm schreibt, in seinem Ordner.
console-never-kept = Die Datei gibt es nur in diesem Lauf. Ein eigenes Projekt behält, was es schreibt.
console-end = Ende der Eingabe (Strg+D)
console-copy-all = Alles kopieren
complete-more = … und noch { $count }
status-not-run = Probier es mit „Ausführen“ oder zeilenweise mit „Schritt“.
status-stale = Seit diesem Lauf geändert.
status-replay = Wiederholen
status-on-line = in Zeile { $line }
status-on-line-of = in Zeile { $line } von { $file }
status-mend = Für mich beheben
status-turns = Durchläufe
status-more-turns = Spätere Durchläufe wurden nicht aufgezeichnet.
status-budget = Pause nach { $steps } Schritten, mehr lassen sich nicht aufzeichnen. Die markierte Schleife läuft immer noch. Endet sie jemals?
status-go-on = Ohne Aufzeichnung weiter

## Help with writing

find = Suchen
find-close = Leiste schließen
find-next = Nächster Treffer
find-previous = Voriger Treffer
find-case = Groß/klein beachten
find-case-short = Aa
find-word = Nur ganze Wörter
find-word-short = Wort
find-place = { $place } von { $count }
find-count = { $count ->
    [0] nichts
   *[other] { $count } Treffer
}
find-replacement = Ersetzen durch
find-replace-all = Alle ersetzen
line-number = Zeilennummer
line-range = 1 bis { $count }
complete-key = Tab
complete-value = Im letzten Lauf war der Wert `{ $value }`.
warning-line = Zeile { $line }
warning-next = Nächste Warnung
warning-more = +{ $count }
reference-hint = Ein Name oder was du tun willst
reference-run = Durchgehen
reference-copy = Beispiel kopieren
reference-prints = Ausgabe
reference-for-library = Für { $library }

## Projects

project-start-from = Vorlage
project-name = Name
project-place = Im Ordner
project-create = Erstellen
project-usual-name = Mein Spiel
project-place-unsound = Gib den ganzen Pfad des Ordners an.
project-no-program = { $path } enthält kein Python-Programm
project-vanished = Der Projektordner wurde verschoben, umbenannt oder gelöscht. Öffne ihn an seinem neuen Ort, dann kommen deine ungespeicherten Änderungen mit.
project-unreadable = { $name } ist nicht lesbar oder größer als 50 MB.
project-too-large = Dieser Ordner enthält zu viel zum Teilen: Erlaubt sind 2.000 Dateien, 60 MB und 5 Ordnerebenen. Gib dem Projekt einen eigenen Ordner.
project-wrote-too-much = Das Programm hat zu viel geschrieben: Erlaubt sind 2.000 Dateien mit je 50 MB und zusammen 200 MB. Was es danach geschrieben hat, ist nicht gespeichert.
replay-too-large = Die Aufzeichnung wäre größer als 100 MB und damit zu groß zum Öffnen.
starter-empty = Leeres Programm
starter-empty-summary = eine Datei
starter-text = Ratespiel
starter-text-summary = Eingaben und ein Rekord, der bleibt
starter-sketch = Klickspiel
starter-sketch-summary = Zeichenfläche, Bild und Maus
starter-turtle = Turtle-Grafik
starter-turtle-summary = Linien, Farben und eine Schleife
starter-pgzero = Pygame-Zero-Spiel
starter-pgzero-summary = Actors, Tastatur und ein Ton
starter-pygame = pygame-Spiel
starter-pygame-summary = deine eigene Spielschleife
starter-game-summary = Kopie des Spiels aus dem Kurs
starter-copy = Dieses Programm
starter-copy-summary = Kopie des offenen Programms
name-forbidden = Ein Name darf kein { $character } enthalten.
name-unsound = Ein Name darf nicht leer sein und nicht mit einem Punkt oder Leerzeichen beginnen oder enden.
name-taken = { $name } gibt es schon. Wähle einen anderen Namen.
name-outside = { $name } liegt nicht im Projektordner.
name-of-main = Das Hauptprogramm muss auf .py enden und darf nicht in einem Unterordner liegen.
files-menu = Dateien hinzufügen und mehr
files-name = Dateiname
files-name-hint = gegner.py
files-rename = Umbenennen
files-delete = Löschen
files-make-main = Zum Hauptprogramm machen
files-deleted = { $name } gelöscht.
files-shared = Ein geteiltes Projekt speichert weder Punkte noch andere Dateien.
files-keep-copy = Eigene Kopie
file-too-large = Die Datei ist größer als 2 MB
file-unreadable = Die Datei fehlt, ist nicht lesbar oder größer als 50 MB
file-not-text = Die Datei enthält keinen Text
file-not-shown = Das lässt sich hier nicht anzeigen: { $cause }.
file-not-picture = { $name } ist kein PNG-, GIF- oder JPEG-Bild, auch wenn der Name so klingt.
file-picture-use = { $width } × { $height } Pixel. Lade das Bild einmal und zeichne es in jedem Frame:
earlier = Überschriebene und gelöschte Dateien
earlier-help = Holst du eine zurück, wird die ersetzte Datei aufbewahrt.
earlier-none = Es gibt keine. Eine Datei wird immer dann aufbewahrt, wenn du sie löschst oder dein Programm sie überschreibt.
sprites = Bilder aus dem Kurs
sprites-help = Klicke auf ein Bild, um es in dein Projekt zu holen. Ein eigenes Bild ziehst du einfach ins Fenster.

## Stepping

timeline = Zeitleiste
timeline-help = Zieh zum Zurückspulen. Striche stehen für Ausgaben, Dreiecke für Eingaben, Quadrate für Tasten, Punkte für Klicks und Kreuze für Fehler.
position = Schritt { $step } von { $steps }
position-end = { $count ->
    [one] nach 1 Schritt
   *[other] nach { $steps } Schritten
}
transport-live = Spiel läuft. Pause mit Esc, Zurückspulen mit der Zeitleiste.
transport-waiting = Das Programm wartet auf deine Eingabe in der Konsole.
transport-paused = Pause. Weiter mit „Fortsetzen“, Zurückspulen mit der Zeitleiste.
transport-running = Läuft…
transport-unrecorded = Läuft ohne Aufzeichnung…
present-exercise = Aufgabe
present-next-exercise = Nächste Aufgabe
present-no-exercise = Zurück zum Programm
ask-return = Was wird zurückgegeben?
ask-branch = Ist die Bedingung wahr oder falsch?
ask-loop = Gibt es einen Durchlauf, und womit?
ask-output = Was wird ausgegeben?
ask-value = Was ändert sich, und wie?
ask-next = Was passiert als Nächstes?
ask-reveal = („Schritt“ löst auf)
bookmarks = Lesezeichen
bookmark-note = Notiz zu diesem Schritt
bookmark-step = Schritt { $step }
bookmark-elsewhere = aus einem früheren Lauf
conditions = Anhalten, wenn…
condition-help = Schreibe `board[1][1] changes` (ändert sich) oder eine Bedingung wie `len(queue) > 3`. Ausführen und Abspielen halten dann dort an.
condition-meddles = `{ $text }` verändert beim Auswerten das Programm und kann deshalb keine Bedingung sein.
condition-hint = Eine Bedingung
compare-original = Das Original
compare-pinned = { $name } (angeheftet)
compare-answer = Meine Antwort
compare-solution = Die Musterlösung
compare-other-side = Andere Seite steuern
compare-searching = Suche einen Unterschied…
compare-same = Bei diesen Eingaben tun beide dasselbe.
compare-printed = letzte Ausgabe: { $line }

## Pictures

pictures-none = Hier erscheinen Ansichten der Daten, sobald das Programm läuft.
pictures-show-as = Zeige { $name } als
pictures-part = Ausschnitt
pictures-past = letzter Stand
pictures-enlarge = { $name } vergrößern
pictures-shrink = Alle Ansichten zeigen
pictures-more = Mehr zu { $name }
pictures-move = Zieh, um { $name } zu verschieben
pictures-hide = Ansicht ausblenden
pictures-earlier = Nach vorn schieben
pictures-add = Ansicht hinzufügen
pictures-reset = Wieder Playtrace wählen lassen
pictures-columns = Spalten
pictures-help = Zieh, um dich umzusehen. Zum Zoomen halte Strg gedrückt und scrolle.
show-variables = Variablen
show-bars = Balken
show-chain = Verkettete Liste
show-tree = Baum
show-heap = Heap
show-graph = Graph
show-towers = Türme
show-table = Belegungstabelle
show-plain = Nur Wert
show-list = Liste
show-tuple = Tupel
show-string = String
show-grid = Gitter
show-dict = Dictionary
show-set = Menge
show-object = Objekt
show-references = Referenzen
show-stack = Stapel
show-ring = Ringpuffer
show-matrix = Matrix
show-lookup = Nachschlagetabelle
show-tiles = Kachelkarte
show-loop = Spielschleife
show-machine = Zustandsautomat
show-number-line = Zahlengerade
show-calls = Aufrufbaum
view-no-value = Noch kein Wert.
view-empty = leer
view-first-nodes = Nur die ersten { $count } Knoten sind gezeichnet.
bars-range = Balken, bearbeitet wird Platz { $first } bis Platz { $last }
chain-of = Verkettete Liste: { $nodes }
node-named = Knoten { $name }
tree-node = Knoten
tree-of = { $count ->
    [one] Baum mit 1 Knoten, { $root }
   *[other] Baum mit { $count } Knoten und der Wurzel { $root }
}
heap-of = Heap der Größe { $count }, ganz oben { $top }
graph-of = Graph mit { $nodes } Knoten und { $edges ->
    [one] 1 Kante
   *[other] { $edges } Kanten
}
graph-edge = Kante von { $from } nach { $to }
graph-current = aktuell
graph-in = in { $name }
graph-with-arrows = Mit Pfeilen
graph-without-arrows = Ohne Pfeile
grid-calls = Aufrufe
grid-path = Weg ({ $name }), { $count ->
    [one] 1 Zelle
   *[other] { $count } Zellen
} lang
table-line = Zeile
table-output = Ausgabe
table-first-steps = Die Tabelle endet nach { $count } Schritten.
view-wrong-shape = Dieser Wert hat nicht die richtige Form für die Ansicht „{ $picture }“.
cell-read = (gelesen)
cell-written = (geschrieben)
cell-member = Element
cell-in-grid = Zeile { $row }, Spalte { $column }: { $value }
cell-in-row = Index { $index }: { $value }
frame-global = Global
variable-picture = Ansicht von { $name } zeigen
ring-outside = { $name } ist { $index }, und diesen Platz gibt es nicht.
stack-top = oben
stack-stale = veraltet
loop-running = Spielschleife, gerade läuft { $phase }
loop-nothing = keine ihrer Phasen
machine-path = Zustandsautomat: { $states }
references-names = Namen
references-first = { $kind }, die ersten { $shown } von { $all }
references-more = Nur die ersten { $count } Objekte sind gezeichnet.
calls-none = Noch keine Aufrufe.
calls-program = Programm
calls-open = Alle öffnen
calls-fold = Zuklappen
calls-pruned = { $count } abgeschnitten
calls-help = Ein Klick klappt auf oder zu. Ein Doppelklick führt dorthin.
history-of = Verlauf von { $name }
history-none = Der Wert ändert sich nie.
history-forgotten = vor Frame { $frame }, zu lange her zum Anzeigen
history-at-step = Zeile { $line }, Schritt { $step }
history-in-frame = Zeile { $line }, Frame { $frame }
sketch-canvas = Die Zeichenfläche des Sketches in Frame { $frame }
sketch-live = Läuft
sketch-paused = Frame { $frame }
sketch-bearing = x { $x }, y { $y }, Richtung { $heading }°
sketch-replaying = Wiederholung: Frame { $frame }

## Exercises

kind-function = Schreibe eine Funktion
kind-program = Schreibe ein Programm
kind-mend = Behebe den Fehler
kind-predict-output = Sag die Ausgabe voraus
kind-predict-value = Sag voraus
kind-trace-table = Fülle die Belegungstabelle aus
kind-gaps = Fülle die Lücken
kind-order = Ordne die Zeilen
kind-choice = Wähle eine Antwort
card-in-test = Wird laufend gespeichert. Deine Lehrkraft prüft es.
note = Für Lehrkräfte
method-ban = Löse das ohne { $names }.
method-recursion = Nutze Rekursion: Eine deiner Funktionen muss sich selbst aufrufen.
method-steps = { $count ->
    [one] Nutze pro Fall höchstens 1 Schritt.
   *[other] Nutze pro Fall höchstens { $steps } Schritte.
}
card-done = Gelöst
card-write = Im Editor öffnen
card-see-answer = Zu meiner Antwort
card-hint = Tipp
card-hint-text = Tipp { $number }: { $hint }
card-checking = Wird geprüft
card-play = Mit meiner Funktion spielen
card-compare = Mit Lösung vergleichen
card-solution = Lösung zeigen
card-key = Antwort zeigen
card-redo = Noch einmal
question-answer = Deine Antwort zu „{ $title }“
question-output = Was wird ausgegeben?
question-value = Der Wert
question-cell = { $column }, Zeile { $row }
question-key = Die Antwort
verdict-passed = Richtig
verdict-passed-plainly = Bestanden
verdict-failed = Noch nicht
verdict-timeout = Zeit abgelaufen
verdict-step = Diesen Fall durchgehen
verdict-expected = Erwartet
verdict-yours = Bei dir
verdict-transcript = + erwartete Ausgabe,  − deine,  · ein Leerzeichen

## Verdicts

thousands = { $thousands }.{ $rest }
labelled = { $label }: { $text }
verdict-line = { $word }. { $message }
both = { $first } und { $second }
one-then-another = { $first } { $second }
subject-code = Dein Code
subject-program = Dein Programm
subject-test = `{ $function }`, getestet mit { $values },
finding-with-typed = Bei der Eingabe { $typed }: { $finding }
finding-for-call = Für `{ $call }`: { $finding }
finding-for-test = Für `{ $function }`, getestet mit { $values }: { $finding }
finding-keeps-state = { $finding } Kommt dieser Aufruf zuerst, stimmt das Ergebnis. Es bleibt also etwas von einem Aufruf zum nächsten erhalten.
finding-on-line = Zeile { $line }: { $cause }
finding-correct = { $count ->
    [one] Richtig.
   *[other] Richtig in allen { $cases } Fällen.
}
finding-correct-but-slow = { $count ->
    [one] Richtig in 1 Fall.
   *[other] Richtig in { $cases } Fällen.
} Bei den allergrößten Fällen dauert dein Weg zu lange, um darauf zu warten.
finding-gap = In Zeile { $line } ist noch eine Lücke. Ersetze `{ $gap }` durch deinen eigenen Code.
finding-unreadable = Python kann deinen Code noch nicht lesen: `{ $error }`
finding-undefined = `{ $function }` gibt es noch nicht. Definiere es ganz am linken Rand, mit genau diesem Namen.
finding-misspelt = `{ $function }` gibt es nicht, dafür aber `{ $near }`. Prüfe die Schreibweise.
finding-overwritten = `{ $function }` soll eine Funktion sein, bekommt aber weiter unten einen anderen Wert.
finding-raised = { $subject } hat mit einem Fehler abgebrochen: `{ $error }`
finding-exited = { $subject } hat das ganze Programm beendet. Eine Funktion gibt ihr Ergebnis mit `return` zurück.
finding-out-of-input = { $subject } hat `input()` aufgerufen, als es nichts mehr einzugeben gab.
finding-any-exception = eine Ausnahme
finding-did-not-raise = { $subject } soll { $wanted } auslösen, hat bei dir aber `{ $actual }` zurückgegeben.
finding-raised-another = { $subject } soll `{ $wanted }` auslösen, hat bei dir aber so abgebrochen: `{ $error }`
finding-raised-by-accident = { $subject } soll mit `raise` selbst eine Ausnahme auslösen, ist bei dir aber auf diesen Fehler gestoßen: `{ $error }`
finding-printed-instead = { $subject } hat das Ergebnis ausgegeben, aber `None` zurückgegeben. Gib das Ergebnis mit `return` zurück.
finding-wrong-value = { $tested ->
    [yes] { $subject } soll `{ $expected }` ergeben, ergibt bei dir aber `{ $actual }`.
   *[no] { $subject } soll `{ $expected }` zurückgeben, gibt bei dir aber `{ $actual }` zurück.
}
finding-reached-end = Eine Funktion, die endet, ohne ein `return` zu erreichen, liefert `None`.
finding-refused = { $tested ->
    [yes] { $subject } hat `{ $actual }` ergeben. { $reason }
   *[no] { $subject } hat `{ $actual }` zurückgegeben. { $reason }
}
finding-pictured-value = { $subject } liefert das falsche Ergebnis. Die Ansicht zeigt, wo es abweicht.
finding-pictured-argument = { $subject } hinterlässt `{ $argument }` nicht so, wie es sein soll. Die Ansicht zeigt, wo es abweicht.
finding-argument-refused = { $subject } hinterlässt in `{ $argument }` den Wert `{ $actual }`. { $reason }
finding-changed = { $subject } hat `{ $argument }` verändert, soll es aber lassen, wie es war.
finding-wrong-argument = { $subject } soll in `{ $argument }` den Wert `{ $expected }` hinterlassen, aber dort steht `{ $actual }`.
finding-shared = { $subject } sieht richtig aus, aber einige Teile sind ein und dasselbe Objekt (Liste, Dictionary oder Menge). Änderst du eines, ändern sich die anderen mit.
finding-shared-argument = { $subject } hinterlässt `{ $argument }` scheinbar richtig, aber einige Teile davon sind ein und dasselbe Objekt (Liste, Dictionary oder Menge). Änderst du eines, ändern sich die anderen mit.
finding-banned = Deine Ergebnisse stimmen. Aber Zeile { $line } benutzt `{ $name }`, und in dieser Aufgabe sollst du diese Arbeit selbst machen. Schaffst du es auch ohne?
finding-not-recursive = Deine Ergebnisse stimmen. Aber in dieser Aufgabe geht es um Rekursion, und keine deiner Funktionen hat sich selbst aufgerufen. Hilft dir ein kleinerer Fall desselben Problems?
finding-over-budget = Bisher stimmen deine Ergebnisse. { $subject } braucht aber mehr Schritte, als diese Aufgabe erlaubt (höchstens { $steps }). Kannst du dir Arbeit sparen?
finding-sealed = Diese Aufgabe gehört zu einem Test. Nur der vollständige Kurs der Lehrkraft kann sie prüfen.
finding-borrowed = { $subject } sieht richtig aus, aber das Ergebnis teilt sich eine Liste mit dem, was übergeben wurde. Änderst du das eine, ändert sich das andere mit.
finding-reused = { $subject } hat eine Liste zurückgegeben, die schon ein früherer Aufruf zurückgegeben hat. Jeder Aufruf soll eine neue bauen.
finding-endless = { $subject } hat zu lange gebraucht. Gibt es eine Schleife, die nie endet?
finding-endless-or-slow = { $subject } hat zu lange gebraucht. Die Fälle davor waren richtig. Entweder fällt hier also zu viel Arbeit an, oder ein `while` läuft in diesem Fall endlos.
finding-slow = { $done ->
    [0] { $subject } hat zu lange gebraucht. Wird viel mehr gerechnet als nötig?
   *[other] { $subject } hat zu lange gebraucht. Bis dahin war alles richtig, vielleicht ist dein Weg also nur zu langsam. Wird immer wieder dasselbe berechnet?
}
finding-out-of-memory = { $subject } hat zu viel Speicher gebraucht. Wächst etwas immer weiter?
finding-asks-for-input = Dein Code fragt außerhalb aller Funktionen immer wieder nach Eingaben.
finding-crashed-python = { $subject } hat Python abstürzen lassen, bevor die Prüfung fertig war.
finding-faulty = Diese Aufgabe ist fehlerhaft, deshalb lässt sich deine Antwort nicht prüfen: { $cause }
finding-no-such-option = Wähle eine der { $options } Möglichkeiten: mit ihrem Buchstaben, ihrer Nummer oder ihrem Wortlaut.
output-wrong-line = Zeile { $line } der Ausgabe soll `{ $expected }` lauten, bei dir steht aber `{ $actual }`.
output-spaces = Nur die Leerzeichen sind anders.
output-capitals = Nur die Groß- und Kleinschreibung ist anders.
output-colour-code = Mit `\x1b` beginnt ein Farbcode, und der zählt zum Text.
output-none = Es wurde nichts ausgegeben. Die erste Zeile soll `{ $expected }` lauten.
output-short = Deine Ausgabe endet zu früh. Zeile { $line } soll `{ $expected }` lauten.
output-long = Deine Ausgabe ist zu lang. Sie soll vor `{ $actual }` enden.
slip-empty = Hier steht noch keine Antwort.
slip-swapped = Du hast sie vertauscht: Der erste Index ist die Zeile, der zweite die Spalte.
slip-column = Die Zeile stimmt, aber die Spalte nicht.
slip-row = Die Spalte stimmt, aber die Zeile nicht.
slip-cell = Diese Zelle ist es nicht. Rechne den Index aus und denk daran: Gezählt wird ab 0.
slip-assignment = Gib nur den Wert ein, ohne `{ $name }` davor.
slip-capitals = Ganz knapp. Prüfe Großbuchstaben, Leerzeichen und Zeilenumbrüche.
slip-brackets = Ganz knapp. Prüfe Anführungszeichen und Klammern.
slip-not-a-value = Gib den fertigen Wert so ein, wie Python ihn schreibt, etwa `7`, `True`, `"text"` oder `[1, 2]`.
slip-value = Das ist nicht der Wert in diesem Moment. Geh das Programm schrittweise durch und sieh zu, wie er sich ändert.
slip-line = { $right ->
    [0] Die erste Zeile gibt das Programm anders aus. Verfolge es Schritt für Schritt.
    [one] 1 Zeile stimmt, aber Zeile { $line } gibt das Programm anders aus.
   *[other] { $right } Zeilen stimmen, aber Zeile { $line } gibt das Programm anders aus.
}
slip-entry = Der erste Fehler steckt in Tabellenzeile { $row }, unter `{ $column }`. Rechne Codezeile { $line } noch einmal mit den Werten darüber durch.
slip-missing-entry = Bis hierher richtig, aber in Tabellenzeile { $row } fehlt etwas unter `{ $column }`.
slip-extra-entry = Unter `{ $column }` stehen mehr Einträge, als das Programm erzeugt.
slip-few-lines = Bis hierher richtig, aber das Programm gibt noch mehr aus.
slip-many-lines = Das fängt gut an, aber das Programm gibt weniger Zeilen aus.

## Handing in

hand-in = Abgeben
name-title = Wie heißt du?
name-question = Schreibe deinen Namen so, wie er in der Klassenliste steht. Playtrace merkt ihn sich fürs nächste Mal.
name-label = Vor- und Nachname
name-go-on = Weiter
handed-in-title = Bereit zum Abgeben
handed-in = { $count ->
    [0] Du hast noch nichts beantwortet, also stehen keine Antworten
    [one] Deine Antwort steht
   *[other] Deine { $count } Antworten stehen
} in dieser Datei, unter dem Namen { $name }. Gib sie jetzt deiner Lehrkraft.
    `{ $path }`
handed-in-other-name = So heiße ich nicht

## Handing out

packed-title = Bereit zum Austeilen
test-title = { $title } (Test)
test-cannot-grade = Dieser Kurs ist ein Test und enthält deshalb nichts, womit sich Antworten prüfen lassen. Nimm den vollständigen Kurs, aus dem er gepackt wurde.
print-before-line = Kurz bevor Zeile { $line } läuft
print-during-run = Während des Laufs
print-at-end = Am Ende des Laufs
print-key = { $title }: Lösungen
print-notes = Notizen zu „{ $page }“
draft = Neue Aufgabe
draft-title = Titel
draft-task = Auftrag
draft-students = Was die Klasse tut
draft-function = Die Funktion { $name } schreiben
draft-program = Das ganze Programm schreiben
draft-prediction = Die Ausgabe voraussagen
draft-examples = Fälle
draft-examples-help = Pro Zeile die Argumente eines Aufrufs, oder () für keine. Die richtigen Ergebnisse liefert deine eigene Funktion.
draft-folder = Kurs
draft-course = Mein Kurs
draft-chapter = Meine Aufgaben
draft-starter = Schreibe hier dein Programm.
draft-needs-examples = Gib die Argumente für mindestens einen Aufruf an.
draft-examples-unsound = Einer der Fälle besteht nicht aus Python-Werten.
draft-unsound = Das Programm hat einen Syntaxfehler.
draft-cannot-list = Die Aufgabe ließ sich nicht in die Liste in { $file } eintragen.
draft-no-sketch = Ein Sketch kann keine Aufgabe sein, denn was er zeichnet, wird nicht geprüft.
draft-added = So sieht deine Klasse die Aufgabe. Tipps und weitere Fälle ergänzt du in `{ $path }`.

## A class

class = Deine Klasse
class-invitation = Wähle den Ordner oder die ZIP-Datei mit den Arbeiten deiner Klasse zu „{ $course }“, oder zieh sie in dieses Fenster. Alles darf so bleiben, wie du es heruntergeladen hast.
class-choose-folder = Ordner wählen
class-choose-zip = ZIP-Datei wählen
class-checking = Prüfe Antworten: { $done } von { $total }
class-students = { $count ->
    [one] 1 Person
   *[other] { $count } Personen
}
class-summary = { $students ->
    [one] 1 Person
   *[other] { $students } Personen
}: { $passed } von { $answered ->
    [one] 1 Antwort
   *[other] { $answered } Antworten
} richtig.
class-total = { $passed } von { $answered } richtig. Tipps: { $hints }. Lösungen gesehen: { $solutions }.
class-help-used = Tipps: { $hints }. Lösungen gesehen: { $solutions }.
class-help = Klicke auf ein Ergebnis, um es durchzugehen, oder auf die Summe einer Aufgabe, um ihre Fehler zu sehen. Ein Punkt heißt: mit Hilfe.
class-student = Name
class-exercise = Aufgabe
class-together = Gesamt
class-passed = Richtig
class-answered = Beantwortet
class-hints = Tipps
class-solutions = Lösungen gesehen
class-missing = Nichts abgegeben
class-mistakes = Häufigste Fehler
class-none-wrong = Hier ist keine Antwort falsch.
class-more-groups = Klicke auf die Summe einer Aufgabe, um den Rest zu sehen.
class-project = Am Beamer zeigen
class-predicted = { $task } Jemand hat `{ $answer }` geantwortet.
class-identical = Gleiche Antworten
class-identical-why = Diese haben denselben Text. Bei kurzen Antworten ist das oft Zufall.
class-twins = Diese Antworten haben denselben Text, was bei kurzen oft Zufall ist: { $names }.
class-remarks = { $count ->
    [one] 1 Hinweis
   *[other] { $count } Hinweise
}
class-more-remarks = { $count ->
    [one] Ein weiterer steht in den gespeicherten Ergebnissen.
   *[other] Die übrigen { $count } stehen in den gespeicherten Ergebnissen.
}
class-list = Klassenliste
class-again = Neu prüfen
class-another = Andere Klasse
class-save = Ergebnisse speichern
class-with-commas = Für Tabellen mit Komma als Trennzeichen…
class-with-semicolons = Für Tabellen mit Semikolon als Trennzeichen…
class-results = Ergebnisse
class-saved = Die Ergebnisse, die Summen, eine Seite zur Klasse und eine Rückmeldung für jede Person liegen in `{ $path }`.
class-nobody = { $path } enthält weder Schülerordner noch Abgaben
class-not-folder-or-zip = Das ist weder ein Ordner noch eine ZIP-Datei
class-list-empty = Die Klassenliste enthält keine Namen
feedback-total = Du hast { $answered ->
    [one] 1 Aufgabe
   *[other] { $answered } Aufgaben
} beantwortet, davon { $passed } richtig.
feedback-unanswered = Nicht beantwortet: { $titles }
remark-refused = { $path } wurde nicht geöffnet: { $cause }.
remark-unreadable = { $path } ist nicht lesbar: { $cause }.
remark-unmatched = { $path } wurde nicht bewertet: Die Datei passt zu keiner Aufgabe dieses Kurses.
remark-not-text = { $path } wurde nicht bewertet: Das ist weder eine Python- noch eine Textdatei.
remark-other-archive = { $path } wurde nicht geöffnet: Das geht nur bei ZIP-Archiven. Entpacke das Archiv dort und prüfe noch einmal.
remark-several-exercises = { $path } wurde nicht bewertet: Die Datei ist nicht eindeutig und passt zu jeder dieser Aufgaben: { $exercises }.
remark-guessed = { $path } wurde als Antwort zu { $exercises } gewertet.
remark-superseded = { $path } ist eine weitere Antwort zu { $exercise }, das ist nicht eindeutig. Stattdessen wurde { $graded } bewertet.
remark-nameless = { $path } wurde nicht bewertet: Es ist nicht zu erkennen, von wem die Datei stammt. Lege sie in einen Ordner mit dem Namen der Person.
remark-other-course = { $path } wurde aus einem anderen Kurs abgegeben: { $course }.
remark-other-name = { $path } zählt für { $student }, wurde aber unter dem Namen { $name } abgegeben.
remark-namesakes = Mehrere Abgaben tragen den Namen { $student }. Jede hat eine eigene Zeile.
remark-no-answers = Für { $student } wurden keine Antworten gefunden.
remark-not-listed = { $student } steht nicht auf der Klassenliste.
remark-missing = { $student } steht auf der Klassenliste, hat aber nichts abgegeben.
archive-too-large = Das Archiv ist zu groß, es enthält mehr als { $megabytes } MB
archive-too-many = Das Archiv ist zu groß, es enthält mehr als { $most } Dateien
archive-too-deep = Das Archiv ist zu tief verschachtelt
archive-outside = Das Archiv nennt einen Pfad, der aus ihm hinausführt ({ $name })
archive-locked = Das Archiv verlangt ein Passwort
archive-damaged = Das Archiv ist beschädigt oder keine ZIP-Datei ({ $cause })

## Starting

start-failed = Playtrace konnte nicht starten
start-no-display = das Fenster lässt sich nicht öffnen: Es gibt kein Display. { start-without-window } Für das Fenster melde dich an einem Desktop an und starte Playtrace dort; über SSH verbinde dich mit ssh -X.
start-no-graphics = das Fenster lässt sich nicht öffnen: Es braucht OpenGL 2.1 oder neuer, und das stellt dieser Computer nicht bereit. { start-without-window }

    Bitte die Person, die den Computer betreut, den Grafiktreiber zu installieren oder zu aktualisieren. Schalte in einer virtuellen Maschine oder Remotesitzung die 3D-Beschleunigung ein. Unter Linux läuft Mesa auch ohne Grafikkarte; installiere unter Debian oder Ubuntu libgl1, libgl1-mesa-dri und libxkbcommon-x11-0.

    Das System meldet: { $cause }
start-without-window = Ohne Fenster funktionieren: playtrace run, trace, check und course list (siehe --help).
start-close = Klicke oder drücke eine Taste zum Schließen.

## Keeping work

cannot-save = { $path } lässt sich nicht speichern
cannot-read = { $path } lässt sich nicht lesen
cannot-move = { $path } lässt sich nicht verschieben
nothing-exported = { $path } enthält keine exportierte Arbeit
unsaved-strip = Deine letzten Änderungen sind noch nicht gespeichert. Playtrace versucht es weiter.
unsaved-title = Ohne Speichern schließen?
unsaved-question = Ein Teil deiner Arbeit konnte nicht gespeichert werden ({ $cause }). Wenn du jetzt schließt, geht er verloren. Du kannst deine Arbeit vorher an einen anderen Ort exportieren, etwa auf einen USB-Stick.
unsaved-close = Schließen und verwerfen
closing-title = Projekt speichern?
closing-question = Einige Änderungen sind noch nicht im Projektordner. Wenn du zurückkommst, sind sie wieder da, aber in einer Kopie des Ordners würden sie fehlen.
closing-save = Speichern und schließen
closing-later = Nur schließen
occupied-title = Dieser Ordner enthält schon Arbeit
occupied-question = Die Arbeit in { $path } stammt von jemand anderem oder von einem anderen deiner Computer. Wenn du beides zusammenführst, ersetzt bei jeder Antwort die neuere Version die ältere.
occupied-elsewhere = Anderen Ordner wählen…
occupied-combine = Das ist meine: zusammenführen
outdated-file = `{ $name }` wurde auch außerhalb von Playtrace geändert. Egal, was du wählst: Die andere Version wird aufbewahrt.
outdated-data = `{ $name }` wurde auch von deinem Programm oder einem anderen Editor geändert. Egal, was du wählst: Die andere Version wird aufbewahrt.
outdated-save-mine = Meine speichern
outdated-take-file = Aus Datei laden
outdated-original = Der Kurs hat eine neue Version dieses Programms, und deine Änderung verdeckt sie. Wenn du die neue nimmst, wird deine aufbewahrt.
outdated-keep-mine = Meine behalten
outdated-take-new = Neue nehmen
outdated-compare = Vergleichen
versions = Frühere Versionen
versions-help = Holst du eine zurück, wird auch aufbewahrt, was jetzt im Editor steht.
versions-none = Dieses Programm hat keine. Jedes Mal, wenn du es zurücksetzt, wird eine aufbewahrt.
versions-restore = Zurückholen
versions-minutes = { $count ->
    [0] gerade eben
    [one] vor einer Minute
   *[other] vor { $count } Minuten
}
versions-hours = { $count ->
    [one] vor einer Stunde
   *[other] vor { $count } Stunden
}
versions-days = { $count ->
    [one] vor einem Tag
   *[other] vor { $count } Tagen
}
browser-help = Dieser Computer hat keinen Dateidialog. Wähle hier aus oder gib einen Pfad ein.
browser-path = Pfad
browser-up = Übergeordneter Ordner

## Notices

notice-saved = { $path } gespeichert
notice-saved-several = { $count ->
    [one] 1 Datei gespeichert
   *[other] { $count } Dateien gespeichert
}
notice-saved-beside = Gespeichert. Die andere Version liegt als { $name } neben deiner Datei.
notice-choose-version = Noch nicht gespeichert. Wähle zuerst über dem Code eine Version.
notice-version-kept = Deine Version wird aufbewahrt. Mit der Uhr über dem Code holst du sie zurück.
notice-other-window = Ein anderes Fenster hatte { $file } geändert. Diese Version wird als { $kept } aufbewahrt.
notice-damaged = { $path } ist beschädigt ({ $cause }) und wurde als { $aside } beiseitegelegt.
notice-always-saved = Deine Arbeit wird beim Tippen gespeichert.
notice-no-project = Nur ein Projekt hat eigene Dateien. Wähle zuerst „Neues Projekt“ im Menü.
notice-shared = { $count ->
    [one] { $path } mit 1 Datei gespeichert.
   *[other] { $path } mit { $count } Dateien gespeichert.
} Deine Freunde können das Projekt in ihr Playtrace-Fenster ziehen und losspielen.
notice-not-saved = Nicht gespeichert: Der Projektordner ist nicht mehr da.
notice-no-name = Setze zuerst den Cursor auf einen Namen.
notice-no-definition = Keine Definition von { $name } gefunden.
notice-no-program = Öffne zuerst eine Seite oder ein Programm.
notice-replay-edited = Das ist der gespeicherte Lauf. Im Editor stehen deine Änderungen daran.
notice-replay-differs = Diese Aufzeichnung passt nicht mehr: Das Programm gibt etwas anderes aus oder zeichnet anders als beim Speichern. Vielleicht lief es in einer anderen Version von Playtrace anders.
notice-run-first = Führe zuerst das Programm aus.
notice-notes-on = Die Seiten zeigen jetzt ihre Notizen für Lehrkräfte, aber nie am Beamer.
notice-notes-off = Die Notizen für Lehrkräfte sind ausgeblendet.
notice-nothing-to-pack = Öffne zuerst einen Kursordner.
notice-mend-first = Behebe die Fehler im Kurs, bevor du ihn packst.
notice-exported = { $count ->
    [one] Dein Fortschritt wurde exportiert, mit 1 Antwort oder Änderung.
   *[other] Dein Fortschritt wurde exportiert, mit { $count } Antworten und Änderungen.
}
notice-imported = { $count ->
    [one] Der Fortschritt wurde importiert, mit 1 neueren Antwort oder Änderung.
   *[other] Der Fortschritt wurde importiert, mit { $count } neueren Antworten und Änderungen.
}
notice-pinned = { $name } ist angeheftet. Öffne oder ändere ein Programm und wähle dann „Vergleichen“.
notice-nothing-to-compare = Ändere dieses Programm oder hefte ein anderes an, und vergleiche dann.
notice-motion-off = Animationen sind aus.
notice-motion-on = Animationen sind an.
notice-no-reload = Der Kurs lädt nicht von selbst neu: { $cause }

## Explanations: any error

cause-on-purpose = Das Programm hat diesen Fehler mit Absicht ausgelöst. Geh zurück, um zu sehen, wie es dazu kam.
cause-stopped = Das Programm hat in dieser Zeile abgebrochen. Geh zurück, um zu sehen, welche Werte dazu geführt haben.
cause-here = Hier gilt: { $facts }.
cause-meant = Meintest du `{ $near }`?
cause-lookalike = Dein `{ $typed }` ist das Zeichen { $name } und sieht nur so aus wie `{ $meant }`. Tippe es neu.
cause-none-from-call = `None` kommt oft von einer Funktion ohne `return` oder von einer Methode wie `sort` oder `append`.
cause-none-in-cell = In `{ $cell }` steht hier `None`. Prüfe das, bevor du den Wert benutzt.
cause-never-called = `{ $function }` ist die Funktion selbst, denn sie wird nie aufgerufen. Schreibe `{ $function }()`.
cause-forgot-call = Hast du die Klammern `()` für den Aufruf vergessen?
cause-text-to-number = `int(...)` macht aus Text eine Zahl.
cause-input-is-text = `input()` liefert immer einen String; `int(...)` macht daraus eine Zahl.

## Explanations: errors known only by their type

cause-any-index = Ein Index liegt außerhalb der Liste oder des Strings. Gezählt wird ab 0, der letzte Index ist also um eins kleiner als die Länge.
cause-any-key = Was du suchst, steht nicht im Dictionary oder in der Menge. Prüfe das vorher mit `in`.
cause-any-type = Ein Wert hat nicht den Typ, den diese Zeile braucht. Geh zurück und sieh dir jeden an.
cause-any-value = Ein Wert hat zwar den richtigen Typ, aber diese Zeile kann nichts mit ihm anfangen.
cause-assertion = Die Bedingung nach `assert` war falsch.
cause-exhausted = `next` sollte noch ein Element liefern, aber es ist keines mehr übrig.
cause-overflow = Diese Zahl ist zu groß, um damit zu rechnen.
cause-end-of-input = Das Programm hat nach einer Eingabe gefragt, aber es gab nichts mehr zu lesen.
cause-not-permitted = Ein Programm kann hier nur die Dateien in seinem eigenen Ordner lesen und ändert nichts auf der Festplatte.
cause-not-utf8 = Die Datei ist kein UTF-8-Text. Speichere sie noch einmal mit der Codierung UTF-8.
cause-crash = Python selbst ist abgestürzt. Alles bis zu diesem Moment kannst du trotzdem durchgehen.
cause-exit = Das Programm hat sich selbst beendet und einen Fehler gemeldet.

## Explanations: endings

cause-finished = Das Programm ist fertig.
cause-failed = Das Programm wurde mit einem Fehler beendet.
cause-step-limit = Das Programm hat die Grenze für aufgezeichnete Schritte erreicht. Gibt es eine Schleife, die nie endet?
cause-time-limit = Das Programm hat zu lange gebraucht. Gibt es eine Schleife, die nie endet?
cause-memory-limit = Das Programm hat zu viel Speicher gebraucht. Wächst etwas immer weiter, oder ist eine Zahl riesig?
cause-output-limit = Das Programm hat die Grenze für Ausgaben erreicht. Steht ein `print` in einer Schleife, die nie endet?
cause-was-stopped = Das Programm wurde gestoppt.

## Explanations: indices and keys

cause-nothing-to-take = { $subject } ist leer, also lässt sich nichts herausnehmen. Prüfe das vorher.
cause-too-few-for-format = Der Text hat mehr Platzhalter `{"{}"}`, als `format` Werte bekommen hat.
cause-no-such-item = { $length ->
    [0] `{ $list }` ist leer; du hast nach { $asked } gefragt.
    [one] `{ $list }` hat 1 Element, mit dem Index 0; du hast nach { $asked } gefragt.
   *[other] `{ $list }` hat { $length } Elemente, nummeriert von 0 bis { $last }; du hast nach { $asked } gefragt.
}
cause-no-such-character = { $length ->
    [0] `{ $text }` ist leer; du hast nach { $asked } gefragt.
    [one] `{ $text }` hat 1 Zeichen, mit dem Index 0; du hast nach { $asked } gefragt.
   *[other] `{ $text }` hat { $length } Zeichen, nummeriert von 0 bis { $last }; du hast nach { $asked } gefragt.
}
cause-assigning-cannot-grow = Eine Zuweisung kann eine Liste nicht verlängern, `append` schon.
cause-no-such-key = `{ $dictionary }` hat keinen Schlüssel `{ $key }`.
cause-key-of-other-type = Es gibt `{ $other }`, aber ein String und eine Zahl sind verschiedene Schlüssel.
cause-its-keys = { $count ->
    [0] Das Dictionary ist leer.
    [one] Der einzige Schlüssel ist { $keys }.
   *[other] Die Schlüssel sind { $keys }.
}
cause-some-of-its-keys = Die Schlüssel sind { $keys } und weitere.

## Explanations: names, attributes and modules

cause-needs-global = Diese Funktion weist `{ $name }` etwas zu. Sie hat also ihr eigenes `{ $name }`, und das hat noch keinen Wert. Um die äußere Variable zu ändern, schreibe zuerst `global { $name }`.
cause-hides-global = Das legt in der Funktion ein neues `{ $name }` an, das nie benutzt wird. Um die äußere Variable zu ändern, schreibe zuerst `global { $name }`.
cause-compares-only = `==` fragt nur, ob zwei Dinge gleich sind. Diese Zeile ändert also nichts. Um einen Wert zu speichern, nimm ein einzelnes `=`.
cause-misspelt-handler = `{ $name }` wird nirgends aufgerufen. Automatisch passiert das nur, wenn die Funktion genau `{ $meant }` heißt.
cause-no-value-in-call = `{ $name }` hat noch keinen Wert: Die Zeile, die ihn zuweist, ist in diesem Aufruf nicht gelaufen.
cause-in-module = `{ $name }` steckt im Modul `{ $module }`. Schreibe erst `import { $module }` und dann `{ $module }.{ $name }`.
cause-not-python = `{ $foreign }` gibt es in Python nicht. Schreibe `{ $python }`.
cause-nothing-to-add-to = `{ $name }` hat keinen Wert, zu dem sich etwas addieren lässt. Setze zuerst einen Startwert, etwa `{ $name } = 0`.
cause-gap = Diese Lücke musst du noch füllen.
cause-unsupported = `{ $name }` gehört zu { $library }, aber Playtrace unterstützt es nicht.
cause-not-imported = `{ $name }` ist ein Modul. Schreibe zuerst `import { $name }` an den Anfang des Programms.
cause-from-python2 = `{ $name }` stammt aus Python 2. Nimm `{ $now }`.
cause-needs-self = Hier gibt es keine Variable `{ $name }`. Meintest du `self.{ $name }`?
cause-set-elsewhere = `{ $name }` bekommt seinen Wert in Zeile { $line }, aber diese Zeile ist nicht gelaufen oder steht in einer anderen Funktion.
cause-set-later = `{ $name }` wird benutzt, bevor es in Zeile { $line } einen Wert bekommt. Python arbeitet von oben nach unten.
cause-misspelt = `{ $name }` gibt es nicht. Meintest du `{ $near }`? Die Schreibweise muss genau stimmen, auch groß und klein.
cause-unknown-name = `{ $name }` gibt es noch nicht. Gib dem Namen zuerst einen Wert, oder setze ihn in Anführungszeichen, wenn du Text meinst.
cause-unknown-exception = Es gibt keine Ausnahme namens `{ $name }`. Löse eine aus, die Python kennt, etwa `ValueError`.
cause-read-only = `{ $property }` ist eine Property, die sich lesen, aber nicht setzen lässt.
cause-class-itself = `{ $class }` ist die Klasse selbst, und die hat kein `{ $wanted }`. Meintest du ein Objekt, das mit `{ $class }(...)` erzeugt wurde?
cause-not-in-module = Im Modul `{ $module }` gibt es kein `{ $wanted }`.
cause-check-spelling = Prüfe die Schreibweise, auch groß und klein.
cause-hidden-module = Deine Datei `{ $module }.py` verdeckt das Python-Modul `{ $module }`, deshalb lädt `import { $module }` deine Datei. Benenne sie um.
cause-no-attribute = { $subject } ist { $kind } und hat kein `{ $wanted }`.
cause-use = Nimm `{ $code }`.
cause-key-not-attribute = Um einen Schlüssel nachzuschlagen, schreibe `["{ $key }"]`.
cause-assign-to-key = Um etwas hinzuzufügen, weise einem Schlüssel einen Wert zu.
cause-field-not-set = Die Zeile, die `self.{ $field }` setzt, ist für dieses Objekt nicht gelaufen.
cause-missing-super = Fehlt ein Aufruf von `super().__init__()`?
cause-unchangeable = Dieser Wert lässt sich nicht ändern, eine Liste schon.
cause-no-such-module = Es gibt kein Modul `{ $name }`.
cause-unavailable = `{ $name }` ist hier nicht verfügbar. Importieren kannst du die Dateien neben deinem Programm und die Standardmodule, die ohne Netzwerk, Prozesse und Fenster auskommen.

## Explanations: values of the wrong kind

cause-cannot-join = Der eine Wert ist { $left }, der andere { $right }. Python kann sie nicht verbinden.
cause-cannot-compare = Der eine Wert ist { $left }, der andere { $right }. Python kann sie nicht vergleichen.
cause-cannot-operate = Der eine Wert ist { $left }, der andere { $right }. Darauf kann Python `{ $operator }` nicht anwenden.
cause-cannot-order = Python weiß nicht, wie es zwei `{ $class }`-Objekte ordnen soll. Vergleiche eines ihrer Attribute oder gib `key=` an.
cause-join-or-add = Zum Verbinden nimm einen f-String oder `str(...)` für die Zahl. Zum Addieren nimm `int(...)` für den Text.
cause-append-one = Ein einzelnes Element hängst du mit `append` an.
cause-repeat-whole = Ein String oder eine Liste lässt sich nur mit einer ganzen Zahl vervielfachen.
cause-raise-needs-exception = `raise` braucht eine Ausnahme, etwa `ValueError("what went wrong")`.
cause-remainder-of-text = `%` liefert nur bei Zahlen einen Rest.
cause-only-text-in-text = In einem String kannst du nur nach einem String suchen.
cause-needs-list = Diese Funktion braucht eine Liste, aber übergeben wurde { $kind }. `list(...)` macht eine Liste daraus.
cause-index-not-whole = Ein Index muss eine ganze Zahl sein.
cause-slash-gives-decimal = `/` liefert immer eine Kommazahl, `//` eine ganze Zahl.
cause-row-and-column = Für Zeile und Spalte schreibe `[i][j]`.
cause-not-subscriptable = { $subject } ist { $kind }. Daraus lässt sich mit `[ ]` nichts auswählen.
cause-call-needs-round = Ein Aufruf braucht runde Klammern.
cause-items-fixed = { $subject } ist { $kind }, und die Elemente darin lassen sich nicht ändern. Baue den Wert neu oder nimm eine Liste.
cause-not-callable = { $subject } ist { $kind } und keine Funktion.
cause-pick-needs-square = Ein Element wählst du mit eckigen Klammern aus.
cause-name-inside-module = Schreibe dahinter einen Punkt und den Namen der Funktion aus dem Modul.
cause-name-taken = Hat eine Variable den Namen einer Funktion übernommen, oder fehlt vor der Klammer `(` ein Operator?
cause-missing-arguments = `{ $function }` braucht einen Wert für { $names }, aber der Aufruf übergibt keinen.
cause-call-on-object = Ruf die Methode für ein Objekt auf, nicht für die Klasse.
cause-too-many-arguments = { $takes ->
    [one] `{ $function }` erwartet 1 Argument, hat aber { $given } bekommen.
   *[other] `{ $function }` erwartet { $takes } Argumente, hat aber { $given } bekommen.
}
cause-missing-self = Eine Methode bekommt auch ihr Objekt übergeben: Fehlt `self` in ihrem `def`?
cause-object-counts = Das Objekt selbst zählt dabei mit.
cause-wrong-number-for = `{ $function }` hat die falsche Anzahl von Werten bekommen.
cause-wrong-number = In den Klammern dieses Aufrufs steht die falsche Anzahl von Werten.
cause-only-text = `{ $function }` nimmt nur Text an.
cause-make-text = Nimm `str(...)` oder einen f-String.
cause-no-such-parameter = `{ $function }` hat keinen Parameter namens `{ $name }`.
cause-no-arguments = `{ $function }` erwartet keine Argumente. Wenn das deine Klasse ist, prüfe, ob `__init__` auf jeder Seite zwei Unterstriche hat.
cause-cannot-unpack = Links stehen mehrere Namen, aber rechts steht nur { $kind }.
cause-plus-equals-joins = `+=` hängt eine Liste an eine andere. Ein einzelnes Element hängst du mit `append` an.
cause-not-iterable = Hier steht { $kind }. Das kann Python nicht Element für Element durchgehen.
cause-count-with-range = Um bis zu einer Zahl zu zählen, nimm `range(...)`.
cause-no-length = `len` zählt Elemente, und { $kind } hat keine.
cause-needs-whole = Hier wird eine ganze Zahl gebraucht, aber der Wert ist { $kind }.
cause-needs-number-not = Hier wird eine Zahl gebraucht, aber der Wert ist { $kind }.
cause-needs-number = Hier wird eine Zahl gebraucht.
cause-divide-to-whole = `//` teilt so, dass eine ganze Zahl herauskommt.
cause-count-with-len = Die Anzahl der Elemente bekommst du mit `len(...)`.
cause-unhashable = Die Schlüssel eines Dictionarys und die Elemente einer Menge müssen unveränderlich sein.
cause-tuple-for-list = Nimm ein Tupel statt einer Liste.
cause-join-only-text = `join` verbindet nur Strings.
cause-make-each-text = Wandle zuerst jedes Element mit `str(...)` um.
cause-must-return-text = `__str__` und `__repr__` müssen einen String mit `return` zurückgeben, statt ihn auszugeben.
cause-super-not-called = `super` muss erst aufgerufen werden: Schreibe `super().__init__(...)`.
cause-wrong-kind = Ein Wert hat nicht den Typ, den diese Zeile braucht.

## Explanations: unsuitable values

cause-division-by-zero = Durch null kann man nicht teilen.
cause-data-too-deep = Hier sind Daten so tief verschachtelt, dass Python sie nicht verarbeiten kann.
cause-endless-recursion = { $subject } wird immer wieder aufgerufen, bevor die früheren Aufrufe fertig sind. Es braucht einen Basisfall, und jeder Aufruf muss ihm näher kommen.
cause-no-such-file = Im Ordner des Programms gibt es keine Datei `{ $name }`. Prüfe Schreibweise und Endung.
cause-changed-in-loop = Die Schleife läuft über etwas, das inzwischen gewachsen oder geschrumpft ist. Lass sie über eine Kopie laufen, die du mit `list(...)` machst.
cause-wrong-mode = Dafür wurde die Datei nicht geöffnet. Öffne sie zum Schreiben mit `"w"` oder `"a"` und zum Lesen mit `"r"`.
cause-not-digits = `int` braucht Text aus Ziffern, hat aber `{ $text }` bekommen.
cause-nothing-typed = Der Text ist leer: Wurde Enter gedrückt, ohne etwas einzugeben?
cause-nothing-read = Ist die Datei leer, oder diese Zeile darin? Öffnest du eine Datei mit `"w"`, wird sie geleert, auch wenn du nichts schreibst.
cause-no-such-colour = Diese Farbe gibt es nicht. Nimm einen englischen Namen wie `"red"` oder `"sky blue"` oder einen Code wie `"#ff8800"`.
cause-turtle-colour-range = Bei der Schildkröte gehen Rot, Grün und Blau jeweils von 0 bis 1. Für Zahlen bis 255 ruf zuerst `colormode(255)` auf.
cause-colour-parts = Eine Farbe ist ein Name wie `"red"`, oder Rot, Grün und Blau zusammen in Klammern, etwa `(255, 128, 0)`.
cause-no-such-shape = Eine Schildkröte kann die Form `"turtle"`, `"arrow"`, `"circle"`, `"square"`, `"triangle"` oder `"classic"` haben. Für ein Bild ruf zuerst `register_shape` mit seiner Datei auf.
cause-no-such-asset = Im Ordner `{ $folder }` neben dem Programm gibt es kein `{ $name }`. Prüfe die Schreibweise und ob die Datei in diesem Ordner liegt.
cause-no-such-key-name = Tasten haben Namen wie `left`, `space`, `a` und `k_1`.
cause-needs-place = Eine Position besteht aus zwei Zahlen, x und y.
cause-turtle-closed = Nach `bye()` kann die Schildkröte nicht weitermachen.
cause-may-be-left-out = Prüfe die Schreibweise, auch groß und klein. Falls sie stimmt: Playtrace hat nur die meistgenutzten Teile von { $library }.
cause-no-json = Der Text beginnt mit nichts, was `json` lesen kann. Ist er leer? Öffnest du eine Datei mit `"w"`, wird sie geleert, auch wenn du nichts schreibst.
cause-use-float = Für eine Kommazahl nimm `float`.
cause-not-decimal = `float` braucht eine Zahl als Text, mit Punkt statt Komma, hat aber `{ $text }` bekommen.
cause-too-many-values = Es gibt mehr Werte als Namen. Anzahl der Namen: { $names }.
cause-too-few-values = Es gibt weniger Werte als Namen. Anzahl der Namen: { $names }.
cause-loop-over-items = Für die Schlüssel und Werte eines Dictionarys lass die Schleife über `.items()` laufen.
cause-empty-range = In diesem Bereich liegt keine Zahl: Die erste Grenze darf nicht größer sein als die zweite.
cause-wrong-format = Dieses Format ist für einen anderen Typ gedacht; `.2f` und `d` brauchen eine Zahl.
cause-file-closed = Die Datei ist geschlossen. Sie bleibt nur in ihrem `with`-Block offen.
cause-not-among = `{ $wanted }` kommt in `{ $owner }` nicht vor.
cause-test-first = Prüfe das vorher mit `in`.
cause-nothing-to-choose = Es gibt nichts zur Auswahl.
cause-no-answer = Für diese Zahl hat die Funktion kein Ergebnis.

## Explanations: code that Python cannot read

cause-too-many-brackets = Klammern lassen sich höchstens 200 Ebenen tief verschachteln.
cause-defaults-last = Stelle die Parameter mit Standardwert ans Ende.
cause-global-first = `global` muss kommen, bevor der Name benutzt wird. Schreibe es an den Anfang der Funktion.
cause-backslash = In einem String leitet ein Backslash ein Sonderzeichen ein. Schreibe `/` oder `\\`, oder setze ein `r` vor das erste Anführungszeichen.
cause-def-needs-brackets = Nach dem Namen einer Funktion müssen runde Klammern stehen, auch wenn sie keine Parameter hat.
cause-open-field = Zu einem `{"{"}` in diesem f-String fehlt das `{"}"}`.
cause-missing-colon = Eine Zeile, die einen Block beginnt, etwa mit `if`, `for`, `while` oder `def`, muss mit einem Doppelpunkt enden.
cause-open-string = Bei diesem String fehlt das schließende Anführungszeichen. Enthält der Text einen Apostroph, setze den ganzen Text in doppelte Anführungszeichen.
cause-never-closed = Diese Klammer wird geöffnet, aber nie geschlossen.
cause-never-opened = Diese Klammer schließt etwas, das nie geöffnet wurde.
cause-wrong-bracket = Diese Klammer ist von anderer Art als die, die sie schließen soll.
cause-needs-indent = Nach einer Zeile mit Doppelpunkt am Ende muss mindestens eine Zeile eingerückt sein. Rücke die Zeilen ein, die dazugehören.
cause-stray-indent = Diese Zeile ist eingerückt, aber die Zeile davor beginnt keinen Block. Richte sie an ihren Nachbarn aus.
cause-odd-indent = Die Einrückung dieser Zeile passt zu keinem Block darüber. Nimm vier Leerzeichen pro Ebene.
cause-tabs-and-spaces = Manche Zeilen sind mit Tabulatoren eingerückt, manche mit Leerzeichen. Das sieht gleich aus, aber Python kann es nicht vergleichen. Nimm nur Leerzeichen.
cause-single-equals = Ein einzelnes `=` gibt einem Namen einen Wert. Um zwei Werte zu vergleichen, schreibe `==`.
cause-bad-target = Links von `=` darf nur ein Name, ein Element oder ein Attribut stehen. Zum Vergleichen schreibe `==`.
cause-print-needs-brackets = `print` ist eine Funktion. Was sie ausgeben soll, gehört also in runde Klammern.
cause-side-by-side = Zwei Werte stehen nebeneinander, und nichts steht dazwischen. Fehlt ein Komma, ein Operator oder ein Anführungszeichen?
cause-digit-first = Ein Name darf nicht mit einer Ziffer beginnen. Zum Multiplizieren schreibe `*`.
cause-leading-zero = Eine ganze Zahl darf nicht mit 0 beginnen.
cause-return-outside = `return` geht nur in einer Funktion. Prüfe die Einrückung dieser Zeile.
cause-jump-outside = `break` und `continue` gehen nur in einer Schleife. Prüfe die Einrückung dieser Zeile.
cause-named-last = Wird ein Argument mit Namen übergeben, brauchen auch alle danach einen Namen.
cause-lone-try = Auf einen `try`-Block muss `except` oder `finally` folgen, gleich weit eingerückt.
cause-prompt = `>>>` stammt aus der Python-Shell und gehört nicht zum Code. Lösche es.
cause-foreign-comment = In Python beginnt ein Kommentar mit `#`.
cause-pip = Das ist ein Befehl fürs Terminal, kein Python. Playtrace kann keine Pakete installieren.
cause-foreign-function = In Python definierst du eine Funktion mit `def`.
cause-declaration = Python braucht vor einer neuen Variablen kein Wort. Beginne mit ihrem Namen.
cause-bare-elif = `elif` braucht eine Bedingung. Für alle übrigen Fälle schreibe `else`.
cause-then = In Python gibt es kein `then`. Beende die Bedingung mit einem Doppelpunkt.
cause-dotted-range = Zum Zählen schreibe `range(start, stop)`.
cause-for-needs-in = Eine `for`-Schleife braucht `in`, zum Beispiel `for i in range(3):`.
cause-bang = In Python schreibst du `not` statt `!`.
cause-half-comparison = Auf jeder Seite von `and` oder `or` muss ein ganzer Vergleich stehen, wie in `x > 1 and x < 5`.
cause-incomplete = Diese Zeile endet, bevor sie vollständig ist.
cause-bad-entry = In einem Dictionary besteht jeder Eintrag aus Schlüssel, Doppelpunkt und Wert.
cause-dash-in-name = Ein Name darf kein `-` enthalten. Nimm `_`.
cause-stray-colon = Nur eine Zeile, die einen Block beginnt, endet mit einem Doppelpunkt. Lösche ihn.
cause-capital-keyword = Dieses Schlüsselwort schreibt Python klein. Schreibe `{ $keyword }`.
cause-keyword-as-name = `{ $keyword }` ist ein Schlüsselwort von Python und kann deshalb kein Variablenname sein.
cause-space-in-name = Ein Name darf kein Leerzeichen enthalten. Schreibe `{ $name }`.
cause-else-with-condition = Nach `else` steht keine Bedingung. Um eine weitere zu prüfen, schreibe `elif`.
cause-stray-clause = Dieses `{ $keyword }` muss direkt auf den Block folgen, zu dem es gehört, und so weit eingerückt sein wie dessen erste Zeile.
cause-misspelt-keyword = Python kennt `{ $word }` nicht. Meintest du `{ $keyword }`?
cause-unreadable = Python versteht diese Zeile bei `{ $at }` nicht. Sieh nach, ob kurz davor etwas fehlt oder zu viel ist.
cause-pasted-invisible = Hier steht ein unsichtbares Zeichen ({ $code }), wohl vom Einfügen. Lösche es.
cause-pasted-space = Das ist { $name } ({ $code }), wohl vom Einfügen. Setze stattdessen ein normales Leerzeichen.
cause-pasted-mark = `{ $typed }` ist { $name } ({ $code }), wohl vom Einfügen. Schreibe stattdessen `{ $meant }`.
cause-only-in-text = Python erlaubt `{ $typed }` ({ $code }) nur in einem String oder Kommentar.

## Explanations: their parts

fact = `{ $code }` ist `{ $value }`
it-code = `{ $code }`
it-list = Die Liste
it-function = Eine Funktion
it-before-dot = Der Wert vor dem Punkt
it-before-square = Der Wert vor der Klammer `[`
it-before-round = Der Wert vor der Klammer `(`
type-whole = eine ganze Zahl
type-decimal = eine Kommazahl
type-text = ein String
type-truth = `True` oder `False`
type-nothing = `None`
type-dictionary = ein Dictionary
type-function = eine Funktion
type-list = eine Liste
type-tuple = ein Tupel
type-set = eine Menge
type-range = ein Zahlenbereich
type-module = ein Modul
type-object = ein Objekt der Klasse `{ $class }`
pasted-curly-quote = ein typografisches Anführungszeichen
pasted-no-break-space = ein geschütztes Leerzeichen
pasted-special-space = ein besonderes Leerzeichen
pasted-dash = ein Gedankenstrich
pasted-times = ein Malzeichen
pasted-wide-bracket = eine extrabreite Klammer
pasted-wide-comma = ein extrabreites Komma
pasted-wide-colon = ein extrabreiter Doppelpunkt
pasted-wide-mark = ein extrabreites Zeichen

## Steps

deed-enter = Beginne `{ $function }`
deed-enter-with = Beginne `{ $function }` mit { $arguments }
deed-hand-back = `{ $function }` gibt `{ $value }` zurück
deed-raise = Ein Fehler wird ausgelöst: `{ $error }`
deed-call = Ruf `{ $function }` auf
deed-next-turn = Nächster Durchlauf: `{ $target }` wird `{ $item }`
deed-no-items-left = Kein Element ist übrig, also endet die Schleife
deed-loop-goes-on = Die Bedingung ist wahr, also folgt ein Durchlauf
deed-loop-ends = Die Bedingung ist falsch, also endet die Schleife
deed-block-runs = Die Bedingung ist wahr, also läuft ihr Block
deed-block-skipped = Die Bedingung ist falsch, also wird ihr Block übersprungen
deed-define-function = Definiere die Funktion `{ $name }`; sie läuft erst beim Aufruf
deed-define-class = Definiere die Klasse `{ $name }`
deed-import = Importiere `{ $names }`
deed-break = Verlasse die Schleife
deed-continue = Springe zum nächsten Durchlauf
deed-pass = Tu nichts
deed-try = Versuche den Block und sei bereit, einen Fehler abzufangen
deed-set = { $more ->
    [0] Setze { $place } auf `{ $value }`
    [one] Setze { $place } auf `{ $value }`, dazu 1 weiteren Wert
   *[other] Setze { $place } auf `{ $value }`, dazu { $more } weitere Werte
}
deed-write = { $more ->
    [0] Speichere `{ $value }` { $place }
    [one] Speichere `{ $value }` { $place }, dazu 1 weiteren Wert
   *[other] Speichere `{ $value }` { $place }, dazu { $more } weitere Werte
}
deed-read = Lies { $place }: `{ $value }`
deed-print = Gib `{ $text }` aus
deed-work-out-result = Berechne den Rückgabewert
deed-run-line = Führe Zeile { $line } aus
deed-end = { $why }
location-name = `{ $name }`
location-key = unter dem Schlüssel `{ $key }`
location-in-set = an einem neuen Platz in der Menge
location-in-grid = in Zeile { $row }, Spalte { $column }
location-index = bei Index { $index }

## The prompt, watches and "what if"

prompt = Shell
prompt-close = Shell schließen
prompt-hint = Python tippen, dann Enter
prompt-help = Gib einen Ausdruck ein, um seinen Wert in diesem Schritt zu sehen. Du kannst auch deine Funktionen aufrufen; der Lauf ändert sich nie. Eine Zuweisung wie `lives = 9` zeigt dir, was dann passiert wäre.
prompt-help-plain = Gib etwas Python ein, etwa `2 ** 10`. Der Pfeil nach oben holt frühere Eingaben zurück.
prompt-plain = Nur Python
prompt-step = Schritt { $step }
prompt-end = Am Ende
prompt-in = { $step }, in { $function }
prompt-working = Wird berechnet…
prompt-stop = Berechnung stoppen
prompt-stopped = Gestoppt.
prompt-stopped-plain = Gestoppt. Die Variablen der Shell sind weg.
prompt-watch = Beobachten
prompt-stop-when = Anhalten, wenn wahr
prompt-unchanged = Der Lauf ist unverändert.
prompt-too-late = Der Lauf ist vorbei. Geh zu einem früheren Schritt, um dort eine Änderung zu probieren.
prompt-what-if = Mit dieser Änderung weiter
watch-absent = hier kein Wert
watch-unknown = nicht so weit verfolgt
watch-meddles = verändert das Programm, lässt sich also nicht beobachten
watch-plot = { $text } im ganzen Lauf
what-if = Was wäre, wenn…
what-if-title = Was wäre, wenn { $statement }
what-if-compare = Vergleichen
tab-lesson-run = Lauf der Lektion

## Why: the questions

console-why = Klicke, um nach dem Warum zu fragen
sketch-why = Mit einem Rechtsklick fragst du nach dem Warum
editor-count = { $count ->
    [0] Zeile { $line } lief nie.
    [one] Zeile { $line } lief einmal.
   *[other] Zeile { $line } lief { $times }-mal.
} Klicke, um nach dem Warum zu fragen.
why-close = Antwort schließen
why-help = Klicke auf einen Satz, um zu diesem Moment zu gehen und seine Ursachen zu sehen.
why-times = { $times }-mal
why-searching = Suche weiter zurück…
why-nothing = Keine Zeile des Programms hat das verursacht.
why-unfold = Ursachen zeigen
why-fold = Ursachen ausblenden
why-point = Mit einem Rechtsklick auf einen Wert, eine Ausgabe oder eine Form fragst du nach dem Warum.
why-stale = Der Code hat sich seit diesem Lauf geändert. Drücke auf „Wiederholen“ und frag dann.
why = Warum?
why-is = Warum ist `{ $name }` gleich `{ $value }`?
why-printed-this = Warum wurde `{ $text }` ausgegeben?
why-drawn-here = Warum ist das bei ({ $x }, { $y })?
why-this-error = Warum dieser `{ $error }`?
why-never-ran = Warum lief Zeile { $line } nie?
why-did-run = Warum lief Zeile { $line }?
why-no-value = In diesem Schritt gibt es dafür keinen Wert.
why-no-shape = Dort wurde nichts gezeichnet.
why-too-long-ago = Das ist zu lange her: Diese Frames sind nicht mehr gespeichert.

## Why: the links. A $line is a number, or the result of why-line-of-file. A $code without backticks brings its own.

why-line-of-file = { $line } von { $file }
why-code = `{ $code }`
why-code-worked = `{ $code }` (also `{ $worked }`)
why-repeats = { $count ->
    [2] Das ist zweimal passiert.
   *[other] Das ist { $times }-mal passiert.
}
why-earlier = Davor: { $sentence }
why-constant = `{ $name }` ist seit Zeile { $line } gleich `{ $value }`.
why-assigned = `{ $name }` ist `{ $value }`, weil Zeile { $line } es auf { $code } gesetzt hat.
why-added = `{ $name }` ist `{ $value }`, weil Zeile { $line } zu `{ $old }` noch `{ $by }` addiert hat.
why-took = `{ $name }` ist `{ $value }`, weil Zeile { $line } von `{ $old }` den Wert `{ $by }` abgezogen hat.
why-worked-out = `{ $name }` ist `{ $value }`, weil Zeile { $line } den Ausdruck `{ $worked }` berechnet hat.
why-taken = `{ $name }` ist `{ $value }`, weil die Schleife in Zeile { $line } es aus `{ $code }` genommen hat.
why-unpacked = `{ $name }` ist `{ $value }`, weil Zeile { $line } es aus `{ $code }` entpackt hat.
why-alias = `{ $name }` und `{ $other }` sind seit Zeile { $line } ein und { $kind ->
    [list] dieselbe Liste
    [dict] dasselbe Dictionary
    [set] dieselbe Menge
    [deque] dieselbe Deque
   *[other] dasselbe `{ $kind }`-Objekt
}.
why-holds = `{ $name }` ist { $kind ->
    [list] die Liste
    [dict] das Dictionary
    [set] die Menge
    [deque] die Deque
   *[other] das `{ $kind }`-Objekt
} aus Zeile { $line }: `{ $code }`.
why-named = `{ $name }` ist seit Zeile { $line } gleich `{ $value }`: `{ $code }`.
why-put = Zeile { $line } hat `{ $value }` in `{ $name }` gespeichert: `{ $code }`.
why-grew = Zeile { $line } hat etwas zu `{ $name }` hinzugefügt: `{ $code }`.
why-shrank = Zeile { $line } hat etwas aus `{ $name }` entfernt: `{ $code }`.
why-changed = Zeile { $line } hat `{ $name }` verändert: `{ $code }`.
why-made = Zeile { $line } hat { $kind ->
    [list] die Liste
    [dict] das Dictionary
    [set] die Menge
    [deque] die Deque
   *[other] das `{ $kind }`-Objekt
} erzeugt: `{ $code }`.
why-made-with = `{ $name }` ist `{ $value }`, seit Zeile { $line } { $kind ->
    [list] die Liste
    [dict] das Dictionary
    [set] die Menge
    [deque] die Deque
   *[other] das `{ $kind }`-Objekt
} erzeugt hat: `{ $code }`.
why-made-holding = `{ $value }` war schon { $kind ->
    [list] in der Liste, als Zeile { $line } sie
    [dict] im Dictionary, als Zeile { $line } es
    [set] in der Menge, als Zeile { $line } sie
    [deque] in der Deque, als Zeile { $line } sie
   *[other] im `{ $kind }`-Objekt, als Zeile { $line } es
} erzeugt hat: `{ $code }`.
why-passed = `{ $name }` ist `{ $value }`, weil Zeile { $line } die Funktion `{ $function }` mit { $code } aufgerufen hat.
why-passed-object = `{ $name }` ist { $kind ->
    [list] die Liste, die
    [dict] das Dictionary, das
    [set] die Menge, die
    [deque] die Deque, die
   *[other] das `{ $kind }`-Objekt, das
} Zeile { $line } als `{ $code }` an `{ $function }` übergeben hat.
why-given = `{ $name }` ist `{ $value }`, weil Zeile { $line } die Funktion `{ $function }` damit aufgerufen hat.
why-default = `{ $name }` hat den Standardwert `{ $value }`, weil Zeile { $line } die Funktion `{ $function }` ohne dieses Argument aufgerufen hat.
why-returned = `{ $function }` lieferte `{ $value }`, weil Zeile { $line } den Wert von { $code } zurückgegeben hat.
why-returned-object = `{ $function }` lieferte { $kind ->
    [list] die Liste, die
    [dict] das Dictionary, das
    [set] die Menge, die
    [deque] die Deque, die
   *[other] das `{ $kind }`-Objekt, das
} Zeile { $line } zurückgegeben hat: `{ $code }`.
why-returned-constant = `{ $function }` lieferte `{ $value }`, weil Zeile { $line } das zurückgegeben hat.
why-no-return = `{ $function }` lieferte `None`, weil die Funktion ohne `return` zu Ende ging.
why-called = `{ $function }` lief, weil Zeile { $line } die Funktion aufgerufen hat.
why-ran-because = Zeile { $line } lief, weil { $reason }.
why-went-on-because = Es ging weiter, weil { $reason }.
why-true = `{ $code }` wahr war
why-false = `{ $code }` falsch war
why-as-in = { $reason }: `{ $worked }`
why-more-items = die Schleife in Zeile { $line } noch ein Element in `{ $code }` fand
why-no-more-items = die Schleife in Zeile { $line } kein Element mehr in `{ $code }` fand
why-matched = Zeile { $line } die Fälle mit { $code } abgeglichen hat
why-raised = Zeile { $line } hat `{ $error }` ausgelöst.
why-used = Zeile { $line } hat { $code } aufgerufen.
why-ran = Zeile { $line } lief: `{ $code }`.
why-left = Zeile { $line } ist vorzeitig ausgestiegen: `{ $code }`.
why-printed = Zeile { $line } hat es ausgegeben: `{ $code }`.
why-drawn = Zeile { $line } hat es mit { $code } gezeichnet.
why-typed = `{ $text }` wurde eingegeben, als Zeile { $line } danach fragte.
why-random = Zeile { $line } hat eine Zufallszahl gezogen.
why-clock = Zeile { $line } hat die Uhr abgelesen.
why-file = Zeile { $line } hat die Datei `{ $name }` gelesen.
why-key-down = Die Taste `{ $key }` wurde in Frame { $frame } gedrückt.
why-key-up = Die Taste `{ $key }` wurde in Frame { $frame } losgelassen.
why-click = In Frame { $frame } gab es einen Klick bei { $point }.
why-wheel = In Frame { $frame } wurde das Mausrad gedreht.
why-pointer = In Frame { $frame } wurde die Maus nach { $point } bewegt.
why-frame-count = `frameCount` zählt die Frames, und das war Frame { $frame }.
why-altered = Du hast es geändert, um zu sehen, was passiert: `{ $code }`.
why-forgotten = Der Rest war vor Frame { $frame }, zu lange her zum Anzeigen.
why-skipped = Zeile { $line } lief nie, weil { $reason }.
why-never-true = { $count ->
    [one] `{ $code }` falsch war
    [2] `{ $code }` beide Male falsch war
   *[other] `{ $code }` alle { $times } Male falsch war
}
why-never-false = { $count ->
    [one] `{ $code }` wahr war
    [2] `{ $code }` beide Male wahr war
   *[other] `{ $code }` alle { $times } Male wahr war
}
why-always-empty = `{ $code }` keine Elemente hatte
why-never-chosen = Zeile { $line } nie dorthin führte
why-never-called = `{ $function }` nie aufgerufen wurde
why-no-error = im `try` in Zeile { $line } kein solcher Fehler auftrat
why-never-past = das Programm nie über Zeile { $line } hinauskam
why-never-begun = das Programm nie so weit kam
why-nearest = Am knappsten war es in Zeile { $line } mit { $code }.
why-last-tested = Zeile { $line } hat { $code } geprüft.
why-in-frame = Das war in Frame { $frame }.

## Faults in a course, for its author. Each follows a file and a line, so it starts in lower case and has no full stop.

fault-warning = Warnung: { $fault }
fault-stray = nichts im Kurs benutzt diese Datei
course-unreadable = der Kurs { $path } lässt sich nicht lesen
course-not-one = { $path } ist kein Kurs: lessons/course.yaml fehlt
course-too-many-files = der Kurs hat mehr als { $most } Dateien
course-too-deep = { $path } liegt mehr als { $most } Ordner tief
course-too-large = der Kurs ist größer als { $most } MB
fault-link-outside = dieser Link führt aus dem Kursordner hinaus
fault-over-50-mb = diese Datei ist größer als 50 MB
fault-unreadable = das lässt sich nicht lesen
fault-missing = { $file } fehlt
fault-over-2-mb = diese Datei ist größer als 2 MB
fault-bad-name = `{ $name }` ist kein gültiger Name: erlaubt sind Kleinbuchstaben, Ziffern, - und _
fault-id-twice = die ID `{ $id }` kommt zweimal vor
fault-view-needs = diese Ansicht braucht `{ $key }`
fault-bad-path = `{ $path }` ist kein Pfad wie board[1][j] oder hero.x
fault-format = dieses Playtrace liest Format { $known }, nicht { $format }; ein neueres kann es vielleicht
fault-term-twice = `{ $term }` steht schon im Glossar
fault-empty-title = der Titel ist leer
fault-no-pages = ein Kapitel braucht mindestens eine Seite
fault-no-title = eine Seite beginnt mit ihrem Titel, in der Form `# Title`
fault-unlisted-exercise = `{ $name }` steht in chapter.yaml nicht bei den Aufgaben dieser Seite
fault-method-without-code = `ban`, `recursion` und `steps` sind für Aufgaben, in denen Code geschrieben wird
fault-options = eine Auswahl braucht mindestens zwei Möglichkeiten, genau eine davon mit `right: true`
fault-no-reason = diese Möglichkeit braucht `reason`
fault-option-id = die ID `{ $id }` lässt sich mit einer anderen Möglichkeit verwechseln
fault-no-columns = eine Belegungstabelle braucht `columns`
fault-prediction-keys = predict-value braucht `at` und dazu entweder einen Pfad als `value` oder `cell` und einen Pfad als `of`
fault-no-function = eine Funktionsaufgabe braucht `function`
fault-no-gap = es gibt keine Lücke; schreibe { $gap } für jede Lücke
fault-other-lines = das sind nicht die Zeilen der Lösung
fault-bad-ban = `{ $name }` lässt sich nicht verbieten: nenne einen einfachen Namen wie `index` oder eines von { $keywords }
fault-image-on-web = `{ $source }` liegt im Web; lege das Bild in den Kursordner
fault-image-outside = `{ $source }` liegt außerhalb des Kursordners
fault-not-image = { $path } ist kein PNG-, JPEG- oder GIF-Bild
fault-no-term = `{ $term }` steht nicht im Glossar
fault-no-page = es gibt keine Seite oder Aufgabe `{ $id }`
fault-bad-link = `{ $target }` ist kein Link, der mit at:, line:, cell:, term:, page: oder https: beginnt
fault-link-as-text = ein Link erscheint hier als Text; setze sein Ziel zwischen < und >, und schreibe darin \< oder \>
fault-bad-key = `{ $text }` besteht nicht aus Frame (ab 1) und Taste, wie `5:w` oder `5:LEFT`
fault-bad-click = `{ $text }` besteht nicht aus Frame (ab 1) und Position, wie `5:120,80`
fault-built-in-keys = eine mitgelieferte Seite erlaubt nur den Schlüssel `exercises`
fault-built-in-exercise = die mitgelieferte Seite `{ $id }` hat keine Aufgabe `{ $name }`
fault-no-built-in = { $what ->
    [chapter] es gibt kein mitgeliefertes Kapitel `{ $id }`
   *[page] es gibt keine mitgelieferte Seite `{ $id }`
}
fault-meant = { $fault }; meintest du `{ $near }`?
fault-see-list = { $fault }; `playtrace course list` zeigt alle
fault-unknown-word = { $what ->
    [key] unbekannter Schlüssel `{ $word }`
   *[value] unbekannter Wert `{ $word }`
}
fault-known-words = { $fault }; bekannt sind { $known }
fault-tab = diese Zeile ist mit einem Tabulator eingerückt; YAML braucht Leerzeichen
fault-fence = lösche die Zeilen mit ``` um den Text; sie sind kein YAML
fault-comment = YAML hält ` #` für einen Kommentar, dieser Text lautet also nur `{ $text }`; setze ihn in Anführungszeichen
fault-needs-quotes = { $message }; setze Text in Anführungszeichen, wenn er `: ` enthält oder mit einem Sonderzeichen beginnt
fault-aliases = die Aliasse machen diese Datei größer als { $most } MB
fault-its-program-fails = das zugehörige Programm scheitert mit { $kind }: { $message }
fault-endless = das zugehörige Programm endet nicht
fault-no-moment = der Moment `{ $at }` kommt nie
fault-no-value-then = `{ $path }` hat im Moment `{ $at }` keinen Wert
fault-not-one-cell = der Schritt bei `{ $at }` muss auf genau eine Zelle von `{ $path }` so zugreifen
fault-no-column = `{ $name }` ist keine Variable oder Bedingung des zugehörigen Programms
fault-rows = die Tabelle hat { $count } Zeilen, soll aber 1 bis { $most } haben
fault-needs-input = das Programm verlangt mehr Eingaben, als `typed` liefert
fault-fails = das Programm scheitert mit { $kind }: { $message }
fault-should-fail = das Programm soll mit { $kind } scheitern, läuft aber durch
fault-no-line = keine Zeile des Programms enthält `{ $code }`
fault-no-value = `{ $path }` hat nie einen Wert
fault-not-printed = das Programm gibt diese Zeilen nicht aus
fault-view-value = eine Ansicht nennt `{ $path }`, das nie einen Wert hat
fault-view-function = eine Ansicht nennt die Funktion `{ $name }`, die das Programm nicht definiert
fault-wrong-is-right = `{ $wrong }` ist als falsch aufgeführt, ist aber die richtige Antwort
fault-solution-fails = die Lösung besteht die Prüfung nicht: { $message }
fault-uncomparable = die Lösung liefert den Typ `{ $kind }`, der sich nicht vergleichen lässt, also besteht jedes solche Ergebnis; teste es mit `call` oder `accept`
fault-solution-slow = die Lösung selbst ist zu langsam für die Fälle in `LARGE`
fault-starter-passes = schon die Vorlage besteht die Prüfung
fault-mistakes-alike = dieser Fehler verhält sich genau wie `{ $name }`
fault-mistake-passes = dieser Fehler besteht die Prüfung
fault-mistake-unknown = dieser Fehler bekommt nicht seine eigene Meldung, sondern: { $message }
fault-in-game = anstelle der Funktion des Spiels: { $message }
fault-untranslatable = `{ $key }` wird aus einer Übersetzung nicht gelesen; lösche es
fault-unstamped = ergänze `{ $stamp }`, damit eine Änderung am Original auffällt
fault-outdated = { $original } hat sich seit der Übersetzung geändert; aktualisiere sie und schreibe dann `{ $stamp }`
fault-lacks-piece = { $piece } steht im Original, aber nicht in dieser Übersetzung
fault-extra-piece = { $piece } steht in dieser Übersetzung, aber nicht im Original
fault-other-block = dieser Codeblock steht nicht im Original
fault-lacks-block = ein Codeblock des Originals fehlt hier: { $piece }
fault-no-original = im Original gibt es nichts, was `{ $key }` übersetzen könnte

## Packing a course

pack-prediction-kept = { $id } ist eine Vorhersage: wer das Programm ausführt, sieht die Antwort
pack-prediction-lost = { $id } ist eine Vorhersage: ihr Programm wird weggelassen, also auch sie selbst
pack-stray = nichts im Kurs benutzt diese Datei, also wird sie weggelassen
pack-block = ein Codeblock hier löst { $id }, also wird er weggelassen
pack-not-text = { $file } ist kein UTF-8-Text
pack-solves = das löst { $id }, also wird es weggelassen
pack-needs = das braucht { $module }, also wird es auch weggelassen
pack-function = die Funktion hier, die { $id } löst, wird weggelassen
pack-gives-away = das verrät { $id } und lässt sich nicht weglassen
pack-borrowed = die Klasse kann die Antworten zu { $id } im mitgelieferten Kurs finden
pack-faulty = der gepackte Kurs hätte Fehler:
    { $faults }

## Files that cannot be used. Those that start with "it" follow the name of the file.

stored-stuck = { $path } ist beschädigt und lässt sich nicht beiseitelegen
stored-too-large = Die Datei ist viel zu groß
stored-newer = { $path } wurde von einem neueren Playtrace gespeichert und bleibt deshalb unangetastet
stored-damaged = { $path } ist beschädigt
no-home = es gibt keinen Benutzerordner für den Fortschritt; setze PLAYTRACE_HOME
replay-over = Die Datei ist größer als { $most } MB
replay-unreadable = die Aufzeichnung { $path } lässt sich nicht öffnen
replay-damaged = Die Datei ist beschädigt
replay-newer = Die Datei wurde von einem neueren Playtrace gespeichert
replay-damaged-file = Die enthaltene Kopie von { $name } ist beschädigt
text-malformed = Zeile { $line } ist kein { $encoding }-Text; speichere die Datei mit der Codierung UTF-8
text-unknown-encoding = Die ersten Zeilen nennen die unbekannte Codierung { $encoding }; speichere die Datei mit der Codierung UTF-8
text-unwritable = `{ $character }` gibt es nicht in der Codierung, die die `coding`-Zeile der Datei nennt; ändere diese Zeile auf utf-8
archive-entry-too-large = Eine Datei ist größer, als ihr Eintrag angibt
python-not-started = Python konnte nicht gestartet werden: { $error }
in-file = { $file }, Zeile { $line }: { $cause }
open-unknown = { $name } ist weder Kapitel noch Seite, Aufgabe, Programm oder Aufzeichnung
open-meant = { $fault }; meintest du { $near }?

## Keys, as keyboards label them

key-ctrl = Strg
key-shift = Umschalt
key-space = Leertaste
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-home = Pos1
key-end = Ende
key-page-up = Bild↑
key-page-down = Bild↓
