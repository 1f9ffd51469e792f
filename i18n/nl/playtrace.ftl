## Commands

command-run = Uitvoeren
command-replay = Herhalen met dezelfde invoer
command-stop = Stop
command-step = Stap vooruit
command-step-back = Stap terug
command-over = Stap over aanroepen
command-over-back = Stap terug over aanroepen
command-out = Stap uit de functie
command-out-back = Terug naar de aanroep
command-turn = Volgende ronde van de lus
command-turn-back = Vorige ronde van de lus
command-output = Volgende uitvoer
command-output-back = Vorige uitvoer
command-frame = Volgend frame
command-frame-back = Vorig frame
command-end = Naar het einde
command-start = Naar het begin
command-to-stop = Door naar breekpunt of voorwaarde
command-to-stop-back = Terug naar breekpunt of voorwaarde
command-to-caret = Door naar de regel van de cursor
command-to-caret-back = Terug naar de regel van de cursor
command-to-bookmark = Volgende bladwijzer
command-to-bookmark-back = Vorige bladwijzer
command-play = Stappen afspelen of pauzeren
command-faster = Sneller afspelen
command-slower = Langzamer afspelen
command-pause-or-resume = Pauzeren, of hier hervatten met nieuwe invoer
command-breakpoint = Breekpunt zetten of weghalen
command-condition = Stoppen als…
command-why = Waarom is deze regel uitgevoerd?
command-prompt = Python-shell
command-input = Door naar volgende toets, klik of getypte regel
command-input-back = Terug naar vorige toets, klik of getypte regel
command-bookmark = Bladwijzer bij deze stap…
command-check = Mijn antwoord controleren
command-reset = Origineel terugzetten
command-versions = Eerdere versies…
command-comment = Commentaar aan of uit
command-find = Zoeken in dit bestand
command-replace = Zoeken en vervangen
command-go-to-line = Naar een regel
command-definition = Naar de definitie
command-complete = Deze naam aanvullen
command-reference = Naslag
command-end-input = Invoer van het programma beëindigen
command-new-project = Nieuw project…
command-open-project = Project openen…
command-share = Delen als één bestand…
command-files = Bestandenlijst tonen of verbergen
command-new-file = Nieuw bestand
command-add-file = Afbeelding of ander bestand toevoegen…
command-course-picture = Afbeelding uit de cursus toevoegen…
command-earlier-files = Overschreven en verwijderde bestanden…
command-next-file = Volgend bestand
command-previous-file = Vorig bestand
command-close-file = Dit tabblad sluiten
command-set-up = Voorbereiding in- of uitklappen
command-enlarge = Weergaven vergroten
command-present = Presenteren
command-blank = Leeg scherm bij het presenteren
command-table = Tracetabel
command-next-exercise = Volgende opdracht tonen
command-ask = Vraag het de klas
command-pin = Programma vastzetten om te vergelijken
command-compare = Vergelijken met vastgezet of origineel programma
command-difference = Naar het eerste verschil
command-home = Startpagina
command-contents = Inhoud
command-next-page = Volgende pagina
command-previous-page = Vorige pagina
command-playground = Speeltuin openen
command-palette = Alle commando’s
command-search = Zoeken in de cursus
command-glossary = Begrippenlijst
command-shortcuts = Sneltoetsen
command-open-file = Programma, herhaling of cursus openen…
command-save = Opslaan
command-save-as = Programma opslaan als…
command-save-replay = Herhaling opslaan…
command-save-picture = Weergaven opslaan als PNG…
command-export-work = Mijn werk exporteren…
command-import-work = Werk importeren…
command-open-course = Cursusmap openen…
command-built-in-course = Ingebouwde cursus openen
command-hand-in = Inleveren…
command-change-name = Mijn naam wijzigen…
command-check-class = Klas nakijken
command-check-folder = Map van een klas nakijken…
command-check-zip = Zipbestand van een klas nakijken…
command-class-list = Klassenlijst kiezen…
command-save-results = Resultaten van de klas opslaan…
command-make-exercise = Opdracht maken van dit programma…
command-notes = Docentnotities tonen of verbergen
command-pack = Deze cursus inpakken…
command-pack-test = Deze cursus inpakken als toets…
command-licences = Licenties
command-language = Taal: { $language }
command-system-language = Taal: dezelfde als deze computer
command-theme = Thema wisselen
command-reduced-motion = Animatie aan of uit
command-zoom-in = Inzoomen
command-zoom-out = Uitzoomen
command-zoom-reset = Normale grootte

## Buttons and labels

add = Toevoegen
back = Terug
cancel = Annuleren
check = Controleren
choose = Kiezen
close = Sluiten
copy = Kopiëren
cut = Knippen
lesson = Les
menu = Menu
menu-view = Beeld
menu-language = Taal
menu-system-language = Dezelfde als deze computer
menu-teaching = Lesgeven
more-stepping = Meer soorten stappen
open = Openen
paste = Plakken
pause = Pauze
play = Afspelen
playground = Speeltuin
previous = Vorige
program = Programma
redo = Opnieuw
remove = { $what } verwijderen
replace = Vervangen
resume = Hervatten
run = Uitvoeren
save = Opslaan
search = Zoeken
select-all = Alles selecteren
step = Stap
undo = Ongedaan maken
page-of = pagina { $page } van { $pages }
speed = { $speed ->
    [one] Afspelen met 1 stap per seconde
   *[other] Afspelen met { $speed } stappen per seconde
}
faults = { $count ->
    [one] De cursus heeft een fout
   *[other] De cursus heeft { $count } fouten
}
warnings = { $count ->
    [one] De cursus heeft een waarschuwing
   *[other] De cursus heeft { $count } waarschuwingen
}
files-programs = Programma’s, herhalingen en cursussen

## Home and contents

home-start = Begin met leren
home-continue = Verder: { $page }
home-promise = Voer echte Python uit, spoel terug en zie waarom iets gebeurde.
home-tally = { $done } af · { $tried } geprobeerd · { $untouched } te gaan
home-start-test = Begin de toets
home-test = Dit is een toets: je kunt je code uitvoeren en stap voor stap doorlopen, maar er wordt pas iets nagekeken als je inlevert.
home-test-tally = { $answered } beantwoord · { $untouched } te gaan
home-built-in = De ingebouwde cursus
home-new-project = Nieuw project
home-open-project = Project openen
home-redo = Probeer deze nog eens
home-redo-why = Hierbij had je hulp nodig. Kun je ze nu zelf?
status-done = af
status-tried = begonnen
palette-search = Een paar woorden, zoals “binair zoeken”
palette-command = Typ een commando
palette-nothing = Niets gevonden.
shortcuts-help = Letters en pijltjes werken als je niet aan het typen bent. Met Esc verlaat je de editor of pauzeer je een spel.

## Code and console

tab-answer = Mijn antwoord
tab-case = Het geval
tab-game = Mijn spel
tab-close = { $name } sluiten
tab-files = Bestanden van dit programma
editor-name = Code van { $name }
editor-set-up = Voorbereiding
editor-lines = { $count ->
    [one] 1 regel
   *[other] { $count } regels
}
editor-other-file = In { $name }
editor-copy = Dit is een kopie om te doorlopen
editor-to-answer = Bewerken in Mijn antwoord
editor-breakpoint = Breekpunt op regel { $line }
arrange-up = Regel omhoog
arrange-down = Regel omlaag
arrange-left = Minder inspringen
arrange-right = Meer inspringen
arrange-help = Sleep de regels op volgorde, en naar rechts om in te springen.
arrange-line = { $line }, inspringniveau { $level }
console = Console
console-hint = typ, dan Enter
console-input = Invoer voor het programma
console-wrote = { $name } geschreven
console-wrote-unsaved = { $name } geschreven (alleen in deze run)
console-kept = Het is opgeslagen in de map van je project.
console-not-kept = Het is nog niet opgeslagen. Druk op Uitvoeren, dan komt wat het programma schrijft in zijn map.
console-never-kept = Het bestaat alleen in deze run. Een eigen project bewaart wel wat het schrijft.
console-end = Einde invoer (Ctrl+D)
console-copy-all = Alles kopiëren
complete-more = … en nog { $count }
status-not-run = Druk op Uitvoeren, of ga regel voor regel met Stap.
status-stale = Bewerkt sinds deze run.
status-replay = Herhalen
status-on-line = op regel { $line }
status-on-line-of = op regel { $line } van { $file }
status-mend = Herstel het
status-turns = Rondes
status-more-turns = Latere rondes zijn niet opgenomen.
status-budget = Gepauzeerd na { $steps } stappen: meer past niet in de opname. De gemarkeerde lus draait nog steeds. Stopt die ooit?
status-go-on = Verder zonder opname

## Help with writing

find = Zoeken
find-close = Deze balk sluiten
find-next = Volgende
find-previous = Vorige
find-case = Op hoofdletters letten
find-case-short = Aa
find-word = Alleen hele woorden
find-word-short = Woord
find-place = { $place } van { $count }
find-count = { $count ->
    [0] geen
   *[other] { $count } keer
}
find-replacement = Vervangen door
find-replace-all = Alles vervangen
line-number = Regelnummer
line-range = 1 t/m { $count }
complete-key = Tab
complete-value = In de vorige run was dit `{ $value }`.
warning-line = Regel { $line }
warning-next = Volgende waarschuwing
warning-more = +{ $count }
reference-hint = Een naam, of wat je wilt doen
reference-run = Doorlopen
reference-copy = Voorbeeld kopiëren
reference-prints = Dit print
reference-for-library = Voor { $library }

## Projects

project-start-from = Begin met
project-name = Naam
project-place = In map
project-create = Maken
project-usual-name = Mijn spel
project-place-unsound = Geef het hele pad van de map.
project-no-program = { $path } bevat geen Python-programma
project-vanished = De map van dit project is verplaatst, hernoemd of verwijderd. Open de map op de nieuwe plek, dan gaan je niet-opgeslagen wijzigingen mee.
project-unreadable = { $name } is niet te lezen, of is groter dan 50 MB.
project-too-large = Deze map is te vol om te delen: het maximum is 2.000 bestanden, 60 MB en 5 mappen diep. Geef het project een eigen map.
project-wrote-too-much = Het programma heeft te veel geschreven om te bewaren: het maximum is 2.000 bestanden, van 50 MB elk en 200 MB samen. Wat het daarna schreef, is niet opgeslagen.
replay-too-large = Het bestand zou groter zijn dan 100 MB, en dat is te groot om te openen.
starter-empty = Een leeg programma
starter-empty-summary = één bestand
starter-text = Een raadspel
starter-text-summary = antwoorden typen, en een blijvend record
starter-sketch = Een klikspel
starter-sketch-summary = een canvas, een afbeelding en de muis
starter-turtle = Een schildpadtekening
starter-turtle-summary = lijnen, kleuren en een lus
starter-pgzero = Een Pygame Zero-spel
starter-pgzero-summary = actors, het toetsenbord en een geluid
starter-pygame = Een pygame-spel
starter-pygame-summary = je eigen spellus
starter-game-summary = een kopie van het cursusspel
starter-copy = Dit programma
starter-copy-summary = een kopie van wat nu open is
name-forbidden = In een naam mag geen { $character } staan.
name-unsound = Een naam mag niet leeg zijn, en niet beginnen of eindigen met een punt of spatie.
name-taken = { $name } bestaat al. Kies een andere naam.
name-outside = { $name } staat niet in de map van het project.
name-of-main = Het hoofdprogramma moet op .py eindigen en mag niet in een submap staan.
files-menu = Bestanden toevoegen, en meer
files-name = Bestandsnaam
files-name-hint = vijand.py
files-rename = Hernoemen
files-delete = Verwijderen
files-make-main = Instellen als hoofdprogramma
files-deleted = { $name } is verwijderd.
files-shared = Een gedeeld project slaat geen scores of andere bestanden op.
files-keep-copy = Eigen kopie maken
file-too-large = het is groter dan 2 MB
file-unreadable = het ontbreekt, is niet te lezen of is groter dan 50 MB
file-not-text = het is geen tekst
file-not-shown = Dit bestand kan hier niet worden getoond: { $cause }.
file-not-picture = { $name } is geen PNG-, GIF- of JPEG-afbeelding, wat de naam ook zegt.
file-picture-use = { $width } × { $height } pixels. Laad de afbeelding één keer en teken die in elk frame:
earlier = Overschreven en verwijderde bestanden
earlier-help = Zet je er een terug, dan blijft het vervangen bestand bewaard.
earlier-none = Die zijn er nog niet. Als jij een bestand verwijdert of je programma het overschrijft, wordt het hier bewaard.
sprites = Afbeeldingen uit de cursus
sprites-help = Klik op een afbeelding om die in je project te zetten. Een eigen afbeelding sleep je naar het venster.

## Stepping

timeline = Tijdlijn
timeline-help = Sleep om terug te spoelen. Streepjes zijn uitvoer, driehoekjes getypte regels, vierkantjes toetsen, stippen muisklikken en kruisjes fouten.
position = stap { $step } van { $steps }
position-end = { $count ->
    [one] na 1 stap
   *[other] na { $steps } stappen
}
transport-live = Het spel loopt. Pauzeer met Esc, of spoel terug op de tijdlijn.
transport-waiting = Het programma wacht tot je iets in de console typt.
transport-paused = Gepauzeerd. Speel door met Hervatten, of spoel terug op de tijdlijn.
transport-running = Bezig…
transport-unrecorded = Bezig zonder opname…
present-exercise = Opdracht
present-next-exercise = Volgende opdracht
present-no-exercise = Terug naar het programma
ask-return = Wat wordt er teruggegeven?
ask-branch = Is de voorwaarde waar of onwaar?
ask-loop = Doet de lus een ronde, en waarmee?
ask-output = Wat wordt er geprint?
ask-value = Wat verandert er, en wat wordt het?
ask-next = Wat gebeurt er nu?
ask-reveal = (Stap toont het antwoord)
bookmarks = Bladwijzers
bookmark-note = Een notitie bij deze stap
bookmark-step = stap { $step }
bookmark-elsewhere = uit een eerdere run
conditions = Stoppen als…
condition-help = Schrijf `board[1][1] changes`, of een voorwaarde zoals `len(queue) > 3`. Uitvoeren en afspelen stoppen dan daar.
condition-meddles = Het uitrekenen van `{ $text }` verandert het programma, dus het kan geen voorwaarde zijn.
condition-hint = Een voorwaarde
compare-original = Het origineel
compare-pinned = { $name } (vastgezet)
compare-answer = Mijn antwoord
compare-solution = De voorbeeldoplossing
compare-other-side = Andere kant doorlopen
compare-searching = Op zoek naar een verschil…
compare-same = Met deze invoer doen ze allebei hetzelfde.
compare-printed = laatst geprint: { $line }

## Pictures

pictures-none = Voer het programma uit, dan zie je hier weergaven van de gegevens.
pictures-show-as = Toon { $name } als
pictures-part = uitsnede
pictures-past = laatste stand
pictures-enlarge = { $name } vergroten
pictures-shrink = Alle weergaven tonen
pictures-more = Meer over { $name }
pictures-move = Sleep om { $name } te verplaatsen
pictures-hide = Deze weergave verbergen
pictures-earlier = Naar voren
pictures-add = Weergave toevoegen
pictures-reset = Playtrace weer laten kiezen
pictures-columns = Kolommen
pictures-help = Sleep om rond te kijken. Houd Ctrl ingedrukt en scrol om te zoomen.
show-variables = Variabelen
show-bars = Staven
show-chain = Gelinkte lijst
show-tree = Boom
show-heap = Heap
show-graph = Graaf
show-towers = Torens
show-table = Tracetabel
show-plain = Gewone waarde
show-list = Lijst
show-tuple = Tuple
show-string = String
show-grid = Rooster
show-dict = Dictionary
show-set = Verzameling
show-object = Object
show-references = Verwijzingen
show-stack = Stapel
show-ring = Circulaire wachtrij
show-matrix = Matrix
show-lookup = Opzoektabel
show-tiles = Tegelkaart
show-loop = Spellus
show-machine = Toestandsmachine
show-number-line = Getallenlijn
show-calls = Aanroepboom
view-no-value = Nog geen waarde.
view-empty = leeg
view-first-nodes = Alleen de eerste { $count } knopen zijn getekend.
bars-range = Staven, bezig van plek { $first } tot en met plek { $last }
chain-of = Gelinkte lijst: { $nodes }
node-named = knoop { $name }
tree-node = knoop
tree-of = { $count ->
    [one] Boom met 1 knoop, { $root }
   *[other] Boom met { $count } knopen, met { $root } als wortel
}
heap-of = Heap van { $count }, met { $top } bovenaan
graph-of = Graaf met { $nodes ->
    [one] 1 knoop
   *[other] { $nodes } knopen
} en { $edges ->
    [one] 1 kant
   *[other] { $edges } kanten
}
graph-edge = kant van { $from } naar { $to }
graph-current = huidig
graph-in = in { $name }
graph-with-arrows = Met pijlen
graph-without-arrows = Zonder pijlen
grid-calls = de aanroepen
grid-path = Pad van { $name }, { $count ->
    [one] 1 vakje
   *[other] { $count } vakjes
} lang
table-line = regel
table-output = uitvoer
table-first-steps = De tabel stopt na { $count } stappen.
view-wrong-shape = Deze waarde heeft niet de goede vorm voor de weergave “{ $picture }”.
cell-read = (gelezen)
cell-written = (geschreven)
cell-member = element
cell-in-grid = rij { $row }, kolom { $column }: { $value }
cell-in-row = index { $index }: { $value }
frame-global = Globaal
variable-picture = Weergave van { $name } tonen
ring-outside = { $name } is { $index }, en die plek bestaat niet.
stack-top = top
stack-stale = oud
loop-running = Spellus, bezig met { $phase }
loop-nothing = geen van de fasen
machine-path = Toestandsmachine: { $states }
references-names = namen
references-first = { $kind }, eerste { $shown } van { $all }
references-more = Alleen de eerste { $count } objecten zijn getekend.
calls-none = Nog geen aanroepen.
calls-program = programma
calls-open = Alles open
calls-fold = Inklappen
calls-pruned = { $count } gesnoeid
calls-help = Klik om in of uit te klappen. Dubbelklik om erheen te gaan.
history-of = Geschiedenis van { $name }
history-none = De waarde verandert nooit.
history-forgotten = van vóór frame { $frame }, te lang geleden om te tonen
history-at-step = regel { $line }, stap { $step }
history-in-frame = regel { $line }, frame { $frame }
sketch-canvas = Het canvas van de schets in frame { $frame }
sketch-live = Speelt
sketch-paused = Frame { $frame }
sketch-bearing = x { $x }, y { $y }, richting { $heading }°
sketch-replaying = Herhaling: frame { $frame }

## Exercises

kind-function = Schrijf een functie
kind-program = Schrijf een programma
kind-mend = Herstel de bug
kind-predict-output = Voorspel de uitvoer
kind-predict-value = Voorspel
kind-trace-table = Vul de tracetabel in
kind-gaps = Vul de gaten in
kind-order = Zet op volgorde
kind-choice = Kies er één
card-in-test = Wordt vanzelf opgeslagen. Je docent kijkt het na.
note = Voor de docent
method-ban = Doe dit zonder { $names }.
method-recursion = Gebruik recursie: een van je functies moet zichzelf aanroepen.
method-steps = { $count ->
    [one] Gebruik hooguit 1 stap per geval.
   *[other] Gebruik hooguit { $steps } stappen per geval.
}
card-done = Af
card-write = Openen in de editor
card-see-answer = Mijn antwoord zien
card-hint = Hint
card-hint-text = Hint { $number }: { $hint }
card-checking = Bezig
card-play = Speel met mijn functie
card-compare = Vergelijk met de oplossing
card-solution = Toon de oplossing
card-key = Toon het antwoord
card-redo = Nog een keer
question-answer = Je antwoord op { $title }
question-output = Wat wordt er geprint?
question-value = De waarde
question-cell = { $column }, rij { $row }
question-key = Het antwoord
verdict-passed = Goed
verdict-passed-plainly = Goed
verdict-failed = Nog niet
verdict-timeout = Tijd is om
verdict-step = Dit geval doorlopen
verdict-expected = Verwacht
verdict-yours = Van jou
verdict-transcript = + moet geprint worden,  − van jou,  · een spatie

## Verdicts

thousands = { $thousands }.{ $rest }
labelled = { $label }: { $text }
verdict-line = { $word }. { $message }
both = { $first } en { $second }
one-then-another = { $first } { $second }
subject-code = Je code
subject-program = Je programma
subject-test = `{ $function }` (getest met { $values })
finding-with-typed = Met { $typed } als invoer: { $finding }
finding-for-call = Bij `{ $call }`: { $finding }
finding-for-test = Bij `{ $function }`, getest met { $values }: { $finding }
finding-keeps-state = { $finding } Als eerste aanroep gaat het wel goed, dus er blijft tussen twee aanroepen iets bewaard.
finding-on-line = Regel { $line }: { $cause }
finding-correct = { $count ->
    [one] Goed.
   *[other] Goed in alle { $cases } gevallen.
}
finding-correct-but-slow = { $count ->
    [one] Goed in 1 geval.
   *[other] Goed in { $cases } gevallen.
} Bij de allergrootste duurt jouw manier te lang om op te wachten.
finding-gap = Er zit nog een gat in regel { $line }. Zet je eigen code op de plek van `{ $gap }`.
finding-unreadable = Python kan je code nog niet lezen: `{ $error }`
finding-undefined = Er is nog niets met de naam `{ $function }`. Definieer het zonder in te springen, met precies die naam.
finding-misspelt = Er is niets met de naam `{ $function }`, maar `{ $near }` is er wel. Controleer de spelling.
finding-overwritten = `{ $function }` moet een functie zijn, maar krijgt verderop een andere waarde.
finding-raised = { $subject } stopte met een fout: `{ $error }`
finding-exited = { $subject } beëindigde het hele programma. Een functie geeft haar resultaat terug met `return`.
finding-out-of-input = { $subject } riep `input()` aan toen er niets meer te typen was.
finding-any-exception = een exceptie
finding-did-not-raise = { $subject } moet { $wanted } opwerpen, maar gaf bij jou `{ $actual }` terug.
finding-raised-another = { $subject } moet `{ $wanted }` opwerpen, maar stopte bij jou met `{ $error }`
finding-raised-by-accident = { $subject } moet met `raise` zelf een exceptie opwerpen, maar liep bij jou vast op `{ $error }`
finding-printed-instead = { $subject } printte het resultaat, maar gaf `None` terug. Gebruik `return` om het resultaat terug te geven.
finding-wrong-value = { $tested ->
    [yes] { $subject } moet `{ $expected }` opleveren, maar leverde bij jou `{ $actual }` op.
   *[no] { $subject } moet `{ $expected }` teruggeven, maar gaf bij jou `{ $actual }` terug.
}
finding-reached-end = Een functie die eindigt zonder bij een `return` te komen, geeft `None` terug.
finding-refused = { $tested ->
    [yes] { $subject } leverde `{ $actual }` op. { $reason }
   *[no] { $subject } gaf `{ $actual }` terug. { $reason }
}
finding-pictured-value = { $subject } geeft het verkeerde resultaat. In de weergave zie je waar het verschilt.
finding-pictured-argument = Na { $subject } is `{ $argument }` niet zoals het hoort. In de weergave zie je waar het verschilt.
finding-argument-refused = Na { $subject } is `{ $argument }` gelijk aan `{ $actual }`. { $reason }
finding-changed = { $subject } heeft `{ $argument }` veranderd, maar dat moet blijven zoals het was.
finding-wrong-argument = Na { $subject } moet `{ $argument }` gelijk zijn aan `{ $expected }`, maar het is `{ $actual }`.
finding-shared = { $subject } lijkt goed, maar sommige delen zijn een en dezelfde lijst, dictionary of verzameling. Verander je er één, dan veranderen de andere mee.
finding-shared-argument = Na { $subject } lijkt `{ $argument }` goed, maar sommige delen zijn een en dezelfde lijst, dictionary of verzameling. Verander je er één, dan veranderen de andere mee.
finding-banned = Je resultaten kloppen. Maar regel { $line } gebruikt `{ $name }`, en in deze opdracht doe je dat werk juist zelf. Lukt het ook zonder?
finding-not-recursive = Je resultaten kloppen. Maar deze opdracht gaat over recursie, en geen van je functies riep zichzelf aan. Kan een kleiner geval van hetzelfde probleem helpen?
finding-over-budget = Je resultaten kloppen tot nu toe. { $subject } kost echter meer dan de { $steps } stappen die deze opdracht toestaat. Is er werk dat je kunt overslaan?
finding-sealed = Deze opdracht hoort bij een toets. Nakijken kan alleen met de volledige cursus van de docent.
finding-borrowed = { $subject } lijkt goed, maar het resultaat deelt een lijst met wat je meegaf. Verander je het een, dan verandert het ander mee.
finding-reused = { $subject } gaf een lijst terug die een eerdere aanroep ook al had teruggegeven. Elke aanroep moet een nieuwe maken.
finding-endless = { $subject } was niet op tijd klaar. Is er een lus die nooit stopt?
finding-endless-or-slow = { $subject } was niet op tijd klaar. De gevallen ervoor waren goed, dus je code doet hier te veel werk, of een `while` blijft bij dit geval eindeloos doorgaan.
finding-slow = { $done ->
    [0] { $subject } was niet op tijd klaar. Doet je code veel meer werk dan nodig is?
   *[other] { $subject } was niet op tijd klaar. Tot dan toe klopte alles, dus misschien is je code alleen te traag. Reken je steeds opnieuw hetzelfde uit?
}
finding-out-of-memory = { $subject } kwam geheugen tekort. Blijft er iets groeien?
finding-asks-for-input = Je code vraagt buiten de functies steeds opnieuw om invoer.
finding-crashed-python = { $subject } liet Python crashen voordat de controle klaar was.
finding-faulty = Er zit een fout in deze opdracht, dus je antwoord kan niet worden gecontroleerd: { $cause }
finding-no-such-option = Kies een van de { $options } opties, met de letter, het nummer of de tekst ervan.
output-wrong-line = Regel { $line } van de uitvoer moet `{ $expected }` zijn, maar is bij jou `{ $actual }`.
output-spaces = Alleen de spaties verschillen.
output-capitals = Alleen de hoofdletters verschillen.
output-colour-code = Met `\x1b` begint een kleurcode, en die telt mee als tekst.
output-none = Er is niets geprint. De eerste regel moet `{ $expected }` zijn.
output-short = Je uitvoer stopt te vroeg. Regel { $line } moet `{ $expected }` zijn.
output-long = Je uitvoer gaat te lang door. Die moet stoppen vóór `{ $actual }`.
slip-empty = Er is nog geen antwoord.
slip-swapped = Je hebt ze omgedraaid: de eerste index is de rij, de tweede de kolom.
slip-column = Dat is de goede rij, maar niet de goede kolom.
slip-row = Dat is de goede kolom, maar niet de goede rij.
slip-cell = Niet dat vakje. Reken de index uit, en denk eraan dat je vanaf 0 telt.
slip-assignment = Typ alleen de waarde, zonder `{ $name }` ervoor.
slip-capitals = Bijna! Controleer je hoofdletters, spaties en regeleinden.
slip-brackets = Bijna! Controleer je aanhalingstekens en haakjes.
slip-not-a-value = Typ de uitkomst zoals Python die zou schrijven, bijvoorbeeld `7`, `True`, `"text"` of `[1, 2]`.
slip-value = Dat is niet de waarde op dat moment. Doorloop het programma stap voor stap en kijk hoe die verandert.
slip-line = { $right ->
    [0] De eerste regel is niet wat het programma print. Volg het stap voor stap.
    [one] Je hebt 1 regel goed, maar regel { $line } is niet wat het programma print.
   *[other] Je hebt { $right } regels goed, maar regel { $line } is niet wat het programma print.
}
slip-entry = De eerste fout staat in rij { $row }, onder `{ $column }`. Reken regel { $line } opnieuw uit met de waarden erboven.
slip-missing-entry = Tot hier goed, maar in rij { $row } moet nog iets onder `{ $column }`.
slip-extra-entry = Onder `{ $column }` staan meer waarden dan het programma maakt.
slip-few-lines = Tot hier goed, maar het programma print nog meer.
slip-many-lines = Het begin is goed, maar het programma print minder regels.

## Handing in

hand-in = Inleveren
name-title = Hoe heet je?
name-question = Schrijf je naam zoals die op de lijst van je docent staat. Playtrace onthoudt hem voor de volgende keer.
name-label = Volledige naam
name-go-on = Verder
handed-in-title = Klaar om in te leveren
handed-in = { $count ->
    [0] Je hebt nog niets beantwoord, dus er staan geen antwoorden
    [one] Je antwoord staat
   *[other] Je { $count } antwoorden staan
} in dit bestand, op naam van { $name }. Geef het nu aan je docent.
    `{ $path }`
handed-in-other-name = Zo heet ik niet

## Handing out

packed-title = Klaar om uit te delen
test-title = { $title } (toets)
test-cannot-grade = Deze cursus is een toets en bevat dus niets om antwoorden mee na te kijken. Gebruik de volledige cursus waarvan de toets is gemaakt.
print-before-line = Vlak voordat regel { $line } wordt uitgevoerd
print-during-run = Tijdens de run
print-at-end = Aan het einde van de run
print-key = { $title }: antwoorden
print-notes = Notities bij “{ $page }”
draft = Nieuwe opdracht
draft-title = Titel
draft-task = Opgave
draft-students = Wat leerlingen doen
draft-function = De functie { $name } schrijven
draft-program = Het hele programma schrijven
draft-prediction = De uitvoer voorspellen
draft-examples = Gevallen
draft-examples-help = Per regel de argumenten van één aanroep, of () als die er niet zijn. Je eigen functie levert de goede resultaten.
draft-folder = Cursus
draft-course = Mijn cursus
draft-chapter = Mijn opdrachten
draft-starter = Schrijf hier je programma.
draft-needs-examples = Geef de argumenten van minstens één aanroep.
draft-examples-unsound = Een van de gevallen is niet geschreven als Python-waarden.
draft-unsound = Het programma heeft een syntaxfout.
draft-cannot-list = De opdracht kon niet worden toegevoegd aan de lijst in { $file }.
draft-no-sketch = Een schets kan geen opdracht zijn, want wat die tekent wordt niet gecontroleerd.
draft-added = Zo zien leerlingen de opdracht. Voeg hints en meer gevallen toe in `{ $path }`.

## A class

class = Je klas
class-invitation = Kies de map of het zipbestand met het werk van je leerlingen voor “{ $course }”, of sleep het naar dit venster. Je kunt de download gebruiken zoals die is.
class-choose-folder = Map kiezen
class-choose-zip = Zipbestand kiezen
class-checking = Antwoorden nakijken: { $done } van { $total }
class-students = { $count ->
    [one] 1 leerling
   *[other] { $count } leerlingen
}
class-summary = { $students ->
    [one] 1 leerling
   *[other] { $students } leerlingen
}: { $passed } van { $answered ->
    [one] 1 antwoord
   *[other] { $answered } antwoorden
} goed.
class-total = { $passed } van { $answered } goed. Hints: { $hints }. Oplossingen bekeken: { $solutions }.
class-help-used = Hints: { $hints }. Oplossingen bekeken: { $solutions }.
class-help = Klik op een resultaat om het antwoord te doorlopen, of op het totaal van een opdracht voor de fouten. Een stip betekent dat er hulp is gebruikt.
class-student = Leerling
class-exercise = Opdracht
class-together = Samen
class-passed = Goed
class-answered = Beantwoord
class-hints = Hints
class-solutions = Oplossingen bekeken
class-missing = Niets ingeleverd
class-mistakes = Meest gemaakte fouten
class-none-wrong = Hier is geen enkel antwoord fout.
class-more-groups = Klik op het totaal van een opdracht voor de rest.
class-project = Toon op het digibord
class-predicted = { $task } Iemand antwoordde `{ $answer }`.
class-identical = Identieke antwoorden
class-identical-why = Deze hebben dezelfde tekst. Bij korte antwoorden is dat vaak toeval.
class-twins = Deze antwoorden hebben dezelfde tekst, wat bij korte antwoorden vaak toeval is: { $names }.
class-remarks = { $count ->
    [one] 1 opmerking
   *[other] { $count } opmerkingen
}
class-more-remarks = { $count ->
    [one] In de opgeslagen resultaten staat er nog 1.
   *[other] In de opgeslagen resultaten staan er nog { $count }.
}
class-list = Klassenlijst
class-again = Opnieuw nakijken
class-another = Andere klas
class-save = Resultaten opslaan
class-with-commas = Voor een spreadsheet met komma’s…
class-with-semicolons = Voor een spreadsheet met puntkomma’s…
class-results = Resultaten
class-saved = De resultaten, de totalen, een pagina over de klas en een feedbackpagina per leerling staan in `{ $path }`.
class-nobody = { $path } bevat geen mappen van leerlingen of ingeleverd werk
class-not-folder-or-zip = het is geen map en geen zipbestand
class-list-empty = er staan geen namen op de klassenlijst
feedback-total = { $answered ->
    [one] Je hebt 1 opdracht beantwoord, waarvan { $passed } goed.
   *[other] Je hebt { $answered } opdrachten beantwoord, waarvan { $passed } goed.
}
feedback-unanswered = Niet beantwoord: { $titles }
remark-refused = { $path } is niet geopend: { $cause }.
remark-unreadable = { $path } is niet te lezen: { $cause }.
remark-unmatched = { $path } is niet nagekeken: het past bij geen enkele opdracht van deze cursus.
remark-not-text = { $path } is niet nagekeken: het is geen Python-bestand en geen tekstbestand.
remark-other-archive = { $path } is niet geopend: dat kan alleen met zipbestanden. Pak het daar uit en kijk opnieuw na.
remark-several-exercises = { $path } is niet nagekeken: het past bij meer dan één opdracht, namelijk { $exercises }.
remark-guessed = { $path } is opgevat als het antwoord op { $exercises }.
remark-superseded = { $path } is nog een antwoord op { $exercise }, dus het is onduidelijk welk telt. In plaats hiervan is { $graded } nagekeken.
remark-nameless = { $path } is niet nagekeken: nergens staat van wie het is. Zet het in een map met de naam van de leerling.
remark-other-course = { $path } is ingeleverd vanuit een andere cursus, { $course }.
remark-other-name = { $path } telt voor { $student }, maar is ingeleverd op naam van { $name }.
remark-namesakes = Er zijn meerdere inzendingen met de naam { $student }. Elke inzending krijgt een eigen rij.
remark-no-answers = Er zijn geen antwoorden van { $student } gevonden.
remark-not-listed = { $student } staat niet op de klassenlijst.
remark-missing = { $student } staat op de klassenlijst, maar heeft niets ingeleverd.
archive-too-large = het is te groot, met meer dan { $megabytes } MB aan inhoud
archive-too-many = het is te groot, met meer dan { $most } bestanden
archive-too-deep = het is te diep genest
archive-outside = het verwijst naar een pad erbuiten, { $name }
archive-locked = er is een wachtwoord nodig
archive-damaged = het is beschadigd, of is geen zipbestand ({ $cause })

## Starting

start-failed = Playtrace kon niet starten
start-no-display = kan het venster niet openen: er is geen scherm. { start-without-window } Wil je het venster, log dan in op een desktop en start Playtrace daar; maak via SSH verbinding met ssh -X.
start-no-graphics = kan het venster niet openen: daarvoor is OpenGL 2.1 of nieuwer nodig, en deze computer biedt dat niet. { start-without-window }

    Vraag de beheerder van de computer om het grafische stuurprogramma te installeren of bij te werken. Zet in een virtuele machine of externe sessie 3D-versnelling aan. Op Linux werkt Mesa zonder videokaart; installeer op Debian of Ubuntu libgl1, libgl1-mesa-dri en libxkbcommon-x11-0.

    Het systeem meldde: { $cause }
start-without-window = Dit werkt ook zonder venster: playtrace run, trace, check en course list (zie --help).
start-close = Klik of druk op een toets om dit te sluiten.

## Keeping work

cannot-save = kan { $path } niet opslaan
cannot-read = kan { $path } niet lezen
cannot-move = kan { $path } niet verplaatsen
nothing-exported = { $path } bevat geen geëxporteerd werk
unsaved-strip = Je laatste werk is nog niet opgeslagen. Playtrace blijft het proberen.
unsaved-title = Sluiten zonder op te slaan?
unsaved-question = Een deel van je werk kon niet worden opgeslagen ({ $cause }). Als je nu sluit, ben je het kwijt. Je kunt het eerst naar een andere plek exporteren, zoals een USB-stick.
unsaved-close = Sluiten en weggooien
closing-title = Je project opslaan?
closing-question = Sommige wijzigingen staan nog niet in de map van het project. Ze zijn er nog als je terugkomt, maar in een kopie van de map zouden ze ontbreken.
closing-save = Opslaan en sluiten
closing-later = Alleen sluiten
occupied-title = In deze map staat al werk
occupied-question = Het werk in { $path } komt van een andere leerling, of van een andere computer van jou. Als je de twee samenvoegt, vervangt bij elk antwoord de nieuwere versie de oudere.
occupied-elsewhere = Andere map kiezen…
occupied-combine = Het is van mij: samenvoegen
outdated-file = `{ $name }` is ook buiten Playtrace gewijzigd. Wat je ook kiest, de andere versie blijft bewaard.
outdated-data = `{ $name }` is ook gewijzigd door je programma, of door een andere editor. Wat je ook kiest, de andere versie blijft bewaard.
outdated-save-mine = Mijn versie opslaan
outdated-take-file = Bestand gebruiken
outdated-original = De cursus heeft een nieuwe versie van dit programma, maar je ziet je eigen bewerking. Kies je de nieuwe, dan blijft die van jou bewaard.
outdated-keep-mine = Mijn versie houden
outdated-take-new = Nieuwe gebruiken
outdated-compare = Vergelijken
versions = Eerdere versies
versions-help = Zet je er een terug, dan blijft ook bewaard wat nu in de editor staat.
versions-none = Dit programma heeft er nog geen. Er komt er een bij als je het origineel terugzet.
versions-restore = Terugzetten
versions-minutes = { $count ->
    [0] zojuist
    [one] een minuut geleden
   *[other] { $count } minuten geleden
}
versions-hours = { $count } uur geleden
versions-days = { $count } dagen geleden
browser-help = Deze computer heeft geen venster om bestanden te kiezen. Kies dus hier, of typ een pad.
browser-path = Pad
browser-up = Een map omhoog

## Notices

notice-saved = { $path } opgeslagen
notice-saved-several = { $count } bestanden opgeslagen
notice-saved-beside = Opgeslagen. De andere versie staat naast je bestand, als { $name }.
notice-choose-version = Nog niet opgeslagen. Kies eerst een versie boven de code.
notice-version-kept = Je versie is bewaard. Met de klok boven de code zet je die terug.
notice-other-window = Een ander venster had { $file } gewijzigd. Die versie is bewaard als { $kept }.
notice-damaged = { $path } is beschadigd ({ $cause }). Het is apart gezet als { $aside }.
notice-always-saved = Je werk wordt opgeslagen terwijl je typt.
notice-no-project = Alleen een project heeft eigen bestanden. Kies eerst Nieuw project in het menu.
notice-shared = { $count ->
    [one] { $path } is opgeslagen, met 1 bestand erin.
   *[other] { $path } is opgeslagen, met { $count } bestanden erin.
} Je vrienden kunnen het naar hun Playtrace-venster slepen en meteen spelen.
notice-not-saved = Niet opgeslagen: de map van het project is er niet meer.
notice-no-name = Zet de cursor eerst op een naam.
notice-no-definition = Geen definitie van { $name } gevonden.
notice-no-program = Open eerst een pagina of een programma.
notice-replay-edited = Dit is de run zoals die is opgeslagen. In de editor staan de wijzigingen die je hebt gemaakt.
notice-replay-differs = Deze herhaling klopt niet meer: het programma print en tekent iets anders dan bij het opslaan. Misschien voerde een andere versie van Playtrace het anders uit.
notice-run-first = Voer eerst het programma uit.
notice-notes-on = Pagina’s tonen nu de docentnotities, maar nooit op het digibord.
notice-notes-off = De docentnotities zijn verborgen.
notice-nothing-to-pack = Open eerst een cursusmap.
notice-mend-first = Herstel de fouten in de cursus voordat je die inpakt.
notice-exported = { $count ->
    [one] Je voortgang is geëxporteerd, met 1 antwoord of bewerking.
   *[other] Je voortgang is geëxporteerd, met { $count } antwoorden en bewerkingen.
}
notice-imported = { $count ->
    [one] De voortgang is geïmporteerd, met 1 nieuwer antwoord of nieuwere bewerking.
   *[other] De voortgang is geïmporteerd, met { $count } nieuwere antwoorden en bewerkingen.
}
notice-pinned = { $name } is vastgezet. Open of bewerk een programma en kies dan Vergelijken.
notice-nothing-to-compare = Bewerk dit programma of zet een ander vast, en vergelijk dan.
notice-motion-off = Animatie staat uit.
notice-motion-on = Animatie staat aan.
notice-no-reload = De cursus wordt niet vanzelf opnieuw geladen: { $cause }

## Explanations: any error

cause-on-purpose = Het programma wierp deze fout met opzet op. Ga terug om te zien hoe dat kwam.
cause-stopped = Het programma stopte op deze regel. Ga terug om te zien door welke waarden dat kwam.
cause-here = Hier geldt: { $facts }.
cause-meant = Bedoel je `{ $near }`?
cause-lookalike = De `{ $typed }` die je typte is { $name }, en lijkt alleen maar op `{ $meant }`. Typ het teken opnieuw.
cause-none-from-call = `None` komt vaak van een functie zonder `return`, of van een methode zoals `sort` of `append`.
cause-none-in-cell = In `{ $cell }` staat hier `None`. Test daarop voordat je het gebruikt.
cause-never-called = `{ $function }` is de functie zelf, want die wordt niet aangeroepen. Schrijf `{ $function }()`.
cause-forgot-call = Ben je de `()` van de aanroep vergeten?
cause-text-to-number = `int(...)` maakt van tekst een getal.
cause-input-is-text = `input()` geeft altijd een string; `int(...)` maakt er een getal van.

## Explanations: errors known only by their type

cause-any-index = Een index valt buiten de lijst of string. Je telt vanaf 0, dus de laatste index is één minder dan de lengte.
cause-any-key = Wat je zoekt, zit niet in de dictionary of verzameling. Test eerst met `in`.
cause-any-type = Een waarde hier is niet van het type dat deze regel nodig heeft. Ga terug en bekijk ze een voor een.
cause-any-value = Een waarde hier is wel van het goede type, maar deze regel kan er niets mee.
cause-assertion = De voorwaarde na `assert` was onwaar.
cause-exhausted = `next` moest nog een element geven, maar ze zijn op.
cause-overflow = Dit getal is te groot om mee te rekenen.
cause-end-of-input = Het programma vroeg om invoer, maar er was niets meer te lezen.
cause-not-permitted = Een programma kan hier alleen de bestanden in zijn eigen map lezen, en verandert niets op de schijf.
cause-not-utf8 = Het bestand is geen UTF-8-tekst. Sla het opnieuw op met de codering UTF-8.
cause-crash = Python zelf is gestopt. Alles tot dat moment kun je nog stap voor stap doorlopen.
cause-exit = Het programma heeft zichzelf beëindigd en gemeld dat er iets misging.

## Explanations: endings

cause-finished = Het programma is klaar.
cause-failed = Het programma is gestopt met een fout.
cause-step-limit = Het programma heeft het maximum aan opgenomen stappen bereikt. Is er een lus die nooit stopt?
cause-time-limit = Het programma was niet op tijd klaar. Is er een lus die nooit stopt?
cause-memory-limit = Het programma kwam geheugen tekort. Blijft er iets groeien, of is een getal enorm groot?
cause-output-limit = Het programma heeft het maximum aan uitvoer bereikt. Print het in een lus die nooit stopt?
cause-was-stopped = Het programma is stopgezet.

## Explanations: indices and keys

cause-nothing-to-take = { $subject } is leeg, dus je kunt er niets uit halen. Controleer dat eerst.
cause-too-few-for-format = De tekst heeft meer plekken met `{"{}"}` dan `format` waarden kreeg.
cause-no-such-item = { $length ->
    [0] `{ $list }` is leeg; je vroeg om { $asked }.
    [one] `{ $list }` heeft 1 element, met nummer 0; je vroeg om { $asked }.
   *[other] `{ $list }` heeft { $length } elementen, genummerd van 0 tot en met { $last }; je vroeg om { $asked }.
}
cause-no-such-character = { $length ->
    [0] `{ $text }` is leeg; je vroeg om { $asked }.
    [one] `{ $text }` heeft 1 teken, met nummer 0; je vroeg om { $asked }.
   *[other] `{ $text }` heeft { $length } tekens, genummerd van 0 tot en met { $last }; je vroeg om { $asked }.
}
cause-assigning-cannot-grow = Met toekennen maak je een lijst niet langer; met `append` wel.
cause-no-such-key = `{ $dictionary }` heeft geen sleutel `{ $key }`.
cause-key-of-other-type = `{ $other }` is er wel, maar een string en een getal zijn verschillende sleutels.
cause-its-keys = { $count ->
    [0] Er staat niets in.
    [one] De enige sleutel is { $keys }.
   *[other] De sleutels zijn { $keys }.
}
cause-some-of-its-keys = De sleutels zijn onder andere { $keys }.

## Explanations: names, attributes and modules

cause-needs-global = Deze functie kent iets toe aan `{ $name }` en heeft dus een eigen `{ $name }`, die nog geen waarde heeft. Wil je de variabele veranderen die buiten de functie staat, schrijf dan eerst `global { $name }`.
cause-hides-global = Dit maakt in de functie een nieuwe `{ $name }`, die nooit wordt gebruikt. Wil je de variabele veranderen die buiten de functie staat, schrijf dan eerst `global { $name }`.
cause-compares-only = `==` vraagt alleen of twee dingen gelijk zijn, dus deze regel verandert niets. Een waarde toekennen doe je met één `=`.
cause-misspelt-handler = Niets roept `{ $name }` aan. Dat gebeurt alleen vanzelf als de naam precies `{ $meant }` is.
cause-no-value-in-call = `{ $name }` heeft nog geen waarde: de regel die de waarde toekent, is in deze aanroep niet uitgevoerd.
cause-in-module = `{ $name }` zit in de module `{ $module }`. Schrijf eerst `import { $module }` en dan `{ $module }.{ $name }`.
cause-not-python = Python kent geen `{ $foreign }`. Schrijf `{ $python }`.
cause-nothing-to-add-to = `{ $name }` heeft geen waarde om iets bij op te tellen. Geef eerst een beginwaarde, zoals `{ $name } = 0`.
cause-gap = Dit gat moet je nog invullen.
cause-unsupported = `{ $name }` hoort bij { $library }, maar Playtrace ondersteunt het niet.
cause-not-imported = `{ $name }` is een module. Schrijf eerst `import { $name }` boven aan het programma.
cause-from-python2 = `{ $name }` komt uit Python 2. Gebruik `{ $now }`.
cause-needs-self = Er is hier geen variabele `{ $name }`. Bedoel je `self.{ $name }`?
cause-set-elsewhere = `{ $name }` krijgt een waarde op regel { $line }, maar die regel is niet uitgevoerd, of staat in een andere functie.
cause-set-later = `{ $name }` wordt al gebruikt, maar krijgt pas op regel { $line } een waarde. Python werkt van boven naar beneden.
cause-misspelt = Er is niets met de naam `{ $name }`. Bedoel je `{ $near }`? Spelling en hoofdletters moeten kloppen.
cause-unknown-name = Er is nog niets met de naam `{ $name }`. Geef het eerst een waarde, of zet het tussen aanhalingstekens als je tekst bedoelt.
cause-unknown-exception = Er is geen exceptie met de naam `{ $name }`. Werp er een op die Python kent, zoals `ValueError`.
cause-read-only = `{ $property }` is een property die je wel kunt lezen, maar niet kunt veranderen.
cause-class-itself = `{ $class }` is de klasse zelf, en die heeft geen `{ $wanted }`. Bedoel je een object dat is gemaakt met `{ $class }(...)`?
cause-not-in-module = De module `{ $module }` heeft niets met de naam `{ $wanted }`.
cause-check-spelling = Controleer de spelling en de hoofdletters.
cause-hidden-module = Je eigen bestand `{ $module }.py` verbergt de Python-module `{ $module }`, dus `import { $module }` pakt jouw bestand. Geef je bestand een andere naam.
cause-no-attribute = { $subject } is { $kind }, en heeft geen `{ $wanted }`.
cause-use = Gebruik `{ $code }`.
cause-key-not-attribute = Een sleutel zoek je op met `["{ $key }"]`.
cause-assign-to-key = Wil je iets toevoegen, ken dan een waarde toe aan een sleutel.
cause-field-not-set = De regel die `self.{ $field }` een waarde geeft, is voor dit object niet uitgevoerd.
cause-missing-super = Ontbreekt er een aanroep van `super().__init__()`?
cause-unchangeable = Deze waarde kun je niet veranderen; een lijst wel.
cause-no-such-module = Er is geen module `{ $name }`.
cause-unavailable = `{ $name }` is hier niet beschikbaar. Je kunt de bestanden naast je programma importeren, en de standaardmodules die geen netwerk, processen of vensters nodig hebben.

## Explanations: values of the wrong kind

cause-cannot-join = Python kan { $left } en { $right } niet aan elkaar plakken.
cause-cannot-compare = Python kan { $left } en { $right } niet vergelijken.
cause-cannot-operate = Python kan `{ $operator }` niet gebruiken met { $left } en { $right }.
cause-cannot-order = Python weet niet hoe het twee `{ $class }`-objecten op volgorde moet zetten. Vergelijk een van hun attributen, of geef een `key=` mee.
cause-join-or-add = Wil je ze aan elkaar plakken, gebruik dan een f-string of `str(...)` op het getal; wil je ze optellen, gebruik dan `int(...)` op de tekst.
cause-append-one = Eén element voeg je toe met `append`.
cause-repeat-whole = Een string of lijst kun je alleen een geheel aantal keren herhalen.
cause-raise-needs-exception = `raise` heeft een exceptie nodig, zoals `ValueError("what went wrong")`.
cause-remainder-of-text = `%` geeft alleen tussen getallen een rest.
cause-only-text-in-text = In een string kun je alleen naar een string zoeken.
cause-needs-list = Deze functie heeft een lijst nodig, maar kreeg { $kind }. Met `list(...)` maak je een lijst.
cause-index-not-whole = Een index moet een geheel getal zijn.
cause-slash-gives-decimal = `/` geeft altijd een kommagetal; `//` geeft een geheel getal.
cause-row-and-column = Schrijf `[i][j]` voor een rij en een kolom.
cause-not-subscriptable = { $subject } is { $kind }, dus je kunt er niets uit pakken met `[ ]`.
cause-call-needs-round = Een aanroep heeft ronde haakjes nodig.
cause-items-fixed = { $subject } is { $kind }, en de elementen daarvan kun je niet veranderen. Maak een nieuwe waarde, of gebruik een lijst.
cause-not-callable = { $subject } is { $kind }, geen functie.
cause-pick-needs-square = Een element pak je met vierkante haken.
cause-name-inside-module = Zet er een punt achter, en dan de naam van de functie die erin zit.
cause-name-taken = Heeft een variabele de naam van een functie gekregen, of ontbreekt er een operator voor de `(`?
cause-missing-arguments = `{ $function }` heeft een waarde nodig voor { $names }, maar de aanroep geeft die niet mee.
cause-call-on-object = Roep de methode aan op een object, niet op de klasse.
cause-too-many-arguments = { $takes ->
    [one] `{ $function }` verwacht 1 argument, maar kreeg er { $given }.
   *[other] `{ $function }` verwacht { $takes } argumenten, maar kreeg er { $given }.
}
cause-missing-self = Een methode krijgt ook het object mee: ontbreekt `self` in de `def`?
cause-object-counts = Het object zelf telt ook mee.
cause-wrong-number-for = `{ $function }` kreeg het verkeerde aantal waarden.
cause-wrong-number = Bij deze aanroep staat het verkeerde aantal waarden tussen de haakjes.
cause-only-text = `{ $function }` werkt alleen met tekst.
cause-make-text = Gebruik `str(...)` of een f-string.
cause-no-such-parameter = `{ $function }` heeft geen parameter met de naam `{ $name }`.
cause-no-arguments = `{ $function }` verwacht geen argumenten. Is het je eigen klasse, kijk dan of `__init__` aan beide kanten twee underscores heeft.
cause-cannot-unpack = Links staan meerdere namen, maar rechts alleen { $kind }.
cause-plus-equals-joins = `+=` plakt een lijst aan een andere lijst. Eén element voeg je toe met `append`.
cause-not-iterable = Python kan { $kind } niet element voor element doorlopen.
cause-count-with-range = Tot een getal tellen doe je met `range(...)`.
cause-no-length = `len` telt elementen, en { $kind } heeft die niet.
cause-needs-whole = Hier is een geheel getal nodig, maar dit is { $kind }.
cause-needs-number-not = Hier is een getal nodig, maar dit is { $kind }.
cause-needs-number = Hier is een getal nodig.
cause-divide-to-whole = Delen met `//` geeft een geheel getal.
cause-count-with-len = Het aantal elementen krijg je met `len(...)`.
cause-unhashable = Een sleutel van een dictionary of een element van een verzameling moet iets zijn dat niet kan veranderen.
cause-tuple-for-list = Gebruik een tuple in plaats van een lijst.
cause-join-only-text = `join` plakt alleen strings aan elkaar.
cause-make-each-text = Gebruik eerst `str(...)` op elk element.
cause-must-return-text = `__str__` en `__repr__` moeten een string teruggeven met `return`, niet printen.
cause-super-not-called = `super` moet je eerst aanroepen: schrijf `super().__init__(...)`.
cause-wrong-kind = Een waarde is niet van het type dat deze regel nodig heeft.

## Explanations: unsuitable values

cause-division-by-zero = Delen door nul kan niet.
cause-data-too-deep = Sommige gegevens hier zijn zo diep genest dat Python er niet doorheen komt.
cause-endless-recursion = { $subject } wordt steeds opnieuw aangeroepen voordat de eerdere aanroepen klaar zijn. Er is een basisgeval nodig dat stopt, en elke aanroep moet daar dichter bij komen.
cause-no-such-file = Er is geen bestand `{ $name }` in de map van het programma. Controleer de spelling en de extensie.
cause-changed-in-loop = De lus doorloopt iets dat intussen groter of kleiner is geworden. Doorloop een kopie, gemaakt met `list(...)`.
cause-wrong-mode = Daarvoor is het bestand niet geopend. Open het met `"w"` of `"a"` om te schrijven, en met `"r"` om te lezen.
cause-not-digits = `int` heeft tekst nodig die uit cijfers bestaat, maar kreeg `{ $text }`.
cause-nothing-typed = De tekst is leeg: is er op Enter gedrukt zonder iets te typen?
cause-nothing-read = Is het bestand leeg, of deze regel ervan? Een bestand openen met `"w"` maakt het leeg, ook als je niets schrijft.
cause-no-such-colour = Er is geen kleur met die naam. Gebruik een Engelse naam zoals `"red"` of `"sky blue"`, of een code zoals `"#ff8800"`.
cause-turtle-colour-range = Bij een schildpad gaan rood, groen en blauw elk van 0 tot 1. Roep voor getallen tot en met 255 eerst `colormode(255)` aan.
cause-colour-parts = Een kleur is een naam zoals `"red"`, of rood, groen en blauw samen tussen haakjes, zoals `(255, 128, 0)`.
cause-no-such-shape = Een schildpad kan de vorm `"turtle"`, `"arrow"`, `"circle"`, `"square"`, `"triangle"` of `"classic"` hebben. Roep voor een afbeelding eerst `register_shape` aan met het bestand.
cause-no-such-asset = Er is geen `{ $name }` in de map `{ $folder }` naast het programma. Controleer de spelling, en of het bestand in die map staat.
cause-no-such-key-name = Toetsen hebben namen zoals `left`, `space`, `a` en `k_1`.
cause-needs-place = Een positie bestaat uit twee getallen, x en y.
cause-turtle-closed = Na `bye()` kan de schildpad niet verder.
cause-may-be-left-out = Controleer de spelling en de hoofdletters. Kloppen die? Playtrace heeft alleen de meest gebruikte delen van { $library }.
cause-no-json = De tekst begint niet met iets dat `json` kan lezen. Is de tekst leeg? Een bestand openen met `"w"` maakt het leeg, ook als je niets schrijft.
cause-use-float = Gebruik `float` voor een kommagetal.
cause-not-decimal = `float` heeft tekst nodig die een getal is, met een punt in plaats van een komma, maar kreeg `{ $text }`.
cause-too-many-values = Er zijn { $names } namen om te vullen, maar er zijn meer waarden.
cause-too-few-values = Er zijn { $names } namen om te vullen, maar er zijn minder waarden.
cause-loop-over-items = Wil je de sleutels en de waarden van een dictionary, doorloop dan `.items()`.
cause-empty-range = In dat bereik zit geen getal: de eerste grens mag niet boven de tweede liggen.
cause-wrong-format = Deze opmaak is voor een ander type waarde; `.2f` en `d` hebben een getal nodig.
cause-file-closed = Het bestand is gesloten. Het blijft alleen open binnen het `with`-blok.
cause-not-among = `{ $wanted }` zit niet in `{ $owner }`.
cause-test-first = Test eerst met `in`.
cause-nothing-to-choose = Er is niets om uit te kiezen.
cause-no-answer = Deze functie heeft geen uitkomst voor dat getal.

## Explanations: code that Python cannot read

cause-too-many-brackets = Haakjes kunnen hooguit 200 diep gaan.
cause-defaults-last = Zet de parameters met een standaardwaarde achteraan.
cause-global-first = `global` moet komen voordat de naam wordt gebruikt. Zet het boven in de functie.
cause-backslash = In een string is een backslash het begin van een speciaal teken. Schrijf `/` of `\\`, of zet `r` voor het eerste aanhalingsteken.
cause-def-needs-brackets = Na de naam van een functie moeten ronde haakjes staan, ook als er geen parameters zijn.
cause-open-field = Een `{"{"}` in deze f-string heeft geen `{"}"}`.
cause-missing-colon = Een regel die een blok begint, zoals `if`, `for`, `while` of `def`, moet eindigen op een dubbele punt.
cause-open-string = Deze string heeft een aanhalingsteken aan het begin, maar niet aan het eind. Staat er een apostrof in de tekst, gebruik dan dubbele aanhalingstekens.
cause-never-closed = Dit haakje wordt geopend, maar nooit gesloten.
cause-never-opened = Dit haakje sluit iets dat nooit is geopend.
cause-wrong-bracket = Dit haakje is van een andere soort dan het haakje dat het moet sluiten.
cause-needs-indent = Na een regel die eindigt op een dubbele punt moet minstens één regel inspringen. Laat de regels die erbij horen inspringen.
cause-stray-indent = Deze regel springt in, maar de regel ervoor begint geen blok. Zet hem op één lijn met de regels eromheen.
cause-odd-indent = Deze regel staat met geen enkel blok erboven op één lijn. Gebruik vier spaties per niveau.
cause-tabs-and-spaces = Sommige regels springen in met een tab en andere met spaties. Dat ziet er hetzelfde uit, maar Python kan ze niet vergelijken. Gebruik alleen spaties.
cause-single-equals = Eén `=` geeft een naam een waarde. Twee waarden vergelijk je met `==`.
cause-bad-target = Links van `=` kan alleen een naam, een element of een attribuut staan. Vergelijken doe je met `==`.
cause-print-needs-brackets = `print` is een functie, dus wat je wilt printen zet je tussen ronde haakjes.
cause-side-by-side = Twee waarden staan naast elkaar, met niets ertussen. Ontbreekt er een komma, een operator of een aanhalingsteken?
cause-digit-first = Een naam mag niet met een cijfer beginnen. Vermenigvuldigen doe je met `*`.
cause-leading-zero = Een geheel getal mag niet met 0 beginnen.
cause-return-outside = `return` werkt alleen in een functie. Kijk of deze regel goed inspringt.
cause-jump-outside = `break` en `continue` werken alleen in een lus. Kijk of deze regel goed inspringt.
cause-named-last = Geef je één argument met een naam mee, dan moet dat ook bij alle argumenten erna.
cause-lone-try = Na een `try`-blok moet `except` of `finally` komen, op één lijn ermee.
cause-prompt = `>>>` hoort bij de shell van Python, niet bij de code. Haal het weg.
cause-foreign-comment = In Python begint commentaar met `#`.
cause-pip = Dit is een commando voor een terminal, geen Python. Playtrace kan geen pakketten installeren.
cause-foreign-function = In Python definieer je een functie met `def`.
cause-declaration = In Python staat er geen woord vóór een nieuwe variabele. Begin met de naam.
cause-bare-elif = `elif` heeft een voorwaarde nodig. Schrijf `else` voor alle andere gevallen.
cause-then = Python kent geen `then`. Zet een dubbele punt achter de voorwaarde.
cause-dotted-range = Tellen doe je met `range(start, stop)`.
cause-for-needs-in = Een `for`-lus heeft `in` nodig, zoals in `for i in range(3):`.
cause-bang = In Python schrijf je `not`, niet `!`.
cause-half-comparison = Aan beide kanten van `and` of `or` moet een hele vergelijking staan, zoals in `x > 1 and x < 5`.
cause-incomplete = Deze regel houdt op voordat hij af is.
cause-bad-entry = In een dictionary schrijf je steeds een sleutel, een dubbele punt en een waarde.
cause-dash-in-name = In een naam mag geen `-` staan. Gebruik `_`.
cause-stray-colon = Alleen een regel die een blok begint, eindigt op een dubbele punt. Haal deze dubbele punt weg.
cause-capital-keyword = De eigen woorden van Python hebben geen hoofdletters. Schrijf `{ $keyword }`.
cause-keyword-as-name = `{ $keyword }` is een van de eigen woorden van Python, dus een variabele kan niet zo heten.
cause-space-in-name = In een naam mag geen spatie staan. Schrijf `{ $name }`.
cause-else-with-condition = Bij `else` hoort geen voorwaarde. Wil je er nog een testen, schrijf dan `elif`.
cause-stray-clause = Deze `{ $keyword }` moet direct na het bijbehorende blok komen, op één lijn met de eerste regel daarvan.
cause-misspelt-keyword = Python kent `{ $word }` niet. Bedoel je `{ $keyword }`?
cause-unreadable = Python begrijpt deze regel niet bij `{ $at }`. Kijk of er vlak daarvoor iets ontbreekt of te veel staat.
cause-pasted-invisible = Hier staat een onzichtbaar teken ({ $code }), waarschijnlijk door het plakken. Haal het weg.
cause-pasted-space = Dit is { $name } ({ $code }), waarschijnlijk door het plakken. Zet er een gewone spatie voor in de plaats.
cause-pasted-mark = `{ $typed }` is { $name } ({ $code }), waarschijnlijk door het plakken. Vervang dit teken door `{ $meant }`.
cause-only-in-text = In Python mag `{ $typed }` ({ $code }) alleen in een string of in commentaar staan.

## Explanations: their parts

fact = `{ $code }` is `{ $value }`
it-code = `{ $code }`
it-list = De lijst
it-function = Een functie
it-before-dot = De waarde voor de punt
it-before-square = De waarde voor de `[`
it-before-round = De waarde voor de `(`
type-whole = een geheel getal
type-decimal = een kommagetal
type-text = een string
type-truth = `True` of `False`
type-nothing = `None`
type-dictionary = een dictionary
type-function = een functie
type-list = een lijst
type-tuple = een tuple
type-set = een verzameling
type-range = een range
type-module = een module
type-object = een object van de klasse `{ $class }`
pasted-curly-quote = een gekruld aanhalingsteken
pasted-no-break-space = een vaste spatie
pasted-special-space = een speciale spatie
pasted-dash = een gedachtestreepje
pasted-times = een maalteken
pasted-wide-bracket = een extra breed haakje
pasted-wide-comma = een extra brede komma
pasted-wide-colon = een extra brede dubbele punt
pasted-wide-mark = een extra breed teken

## Steps

deed-enter = Ga `{ $function }` binnen
deed-enter-with = Ga `{ $function }` binnen met { $arguments }
deed-hand-back = `{ $function }` geeft `{ $value }` terug
deed-raise = Er wordt een fout opgeworpen: `{ $error }`
deed-call = Roep `{ $function }` aan
deed-next-turn = Volgende ronde: `{ $target }` wordt `{ $item }`
deed-no-items-left = De elementen zijn op, dus de lus stopt
deed-loop-goes-on = De voorwaarde is waar, dus de lus doet een ronde
deed-loop-ends = De voorwaarde is onwaar, dus de lus stopt
deed-block-runs = De voorwaarde is waar, dus het blok wordt uitgevoerd
deed-block-skipped = De voorwaarde is onwaar, dus het blok wordt overgeslagen
deed-define-function = Definieer de functie `{ $name }`; die doet pas iets bij een aanroep
deed-define-class = Definieer de klasse `{ $name }`
deed-import = Importeer `{ $names }`
deed-break = Verlaat de lus
deed-continue = Spring naar de volgende ronde van de lus
deed-pass = Doe niets
deed-try = Probeer het blok, klaar om een fout op te vangen
deed-set = { $more ->
    [0] Zet { $place } op `{ $value }`
   *[other] Zet { $place } op `{ $value }`, en nog { $more } andere
}
deed-write = { $more ->
    [0] Schrijf `{ $value }` op { $place }
   *[other] Schrijf `{ $value }` op { $place }, en nog { $more } andere
}
deed-read = Lees { $place }: `{ $value }`
deed-print = Print `{ $text }`
deed-work-out-result = Reken uit wat er wordt teruggegeven
deed-run-line = Voer regel { $line } uit
deed-end = { $why }
location-name = `{ $name }`
location-key = sleutel `{ $key }`
location-in-set = een nieuwe plek in de verzameling
location-in-grid = rij { $row }, kolom { $column }
location-index = index { $index }

## The prompt, watches and "what if"

prompt = Shell
prompt-close = Shell sluiten
prompt-hint = Typ Python, dan Enter
prompt-help = Typ een expressie om de waarde bij deze stap te zien. Je kunt je eigen functies aanroepen; de run verandert nooit. Typ een toekenning, zoals `lives = 9`, om te zien wat er dan was gebeurd.
prompt-help-plain = Typ wat Python, zoals `2 ** 10`. Met pijltje omhoog haal je terug wat je eerder typte.
prompt-plain = Gewoon Python
prompt-step = Stap { $step }
prompt-end = Aan het einde
prompt-in = { $step }, in { $function }
prompt-working = Aan het rekenen…
prompt-stop = Stop met rekenen
prompt-stopped = Gestopt.
prompt-stopped-plain = Gestopt. De variabelen van de shell zijn weg.
prompt-watch = Volgen
prompt-stop-when = Stop als dit waar is
prompt-unchanged = De run is niet veranderd.
prompt-too-late = De run is voorbij. Ga naar een eerdere stap om daar iets te veranderen.
prompt-what-if = Verder met deze wijziging
watch-absent = hier geen waarde
watch-unknown = niet tot hier gevolgd
watch-meddles = verandert het programma, dus volgen kan niet
watch-plot = { $text } tijdens de hele run
what-if = Wat als…
what-if-title = Wat als { $statement }
what-if-compare = Vergelijken
tab-lesson-run = Run van de les

## Why: the questions

console-why = Klik om te vragen waarom
sketch-why = Klik ergens met rechts op om te vragen waarom
editor-count = { $count ->
    [0] Regel { $line } is nooit uitgevoerd.
    [one] Regel { $line } is één keer uitgevoerd.
   *[other] Regel { $line } is { $times } keer uitgevoerd.
} Klik om te vragen waarom.
why-close = Antwoord sluiten
why-help = Klik op een zin om naar dat moment te gaan en de oorzaken te zien.
why-times = { $times } keer
why-searching = Verder terug aan het zoeken…
why-nothing = Dit komt niet door een regel van het programma.
why-unfold = Oorzaken tonen
why-fold = Oorzaken verbergen
why-point = Klik met de rechtermuisknop op een waarde, een geprinte regel of een vorm om te vragen waarom.
why-stale = De code is sinds deze run veranderd. Druk op Herhalen en vraag het dan.
why = Waarom?
why-is = Waarom is `{ $name }` gelijk aan `{ $value }`?
why-printed-this = Waarom is `{ $text }` geprint?
why-drawn-here = Waarom staat dit op ({ $x }, { $y })?
why-this-error = Waarom deze `{ $error }`?
why-never-ran = Waarom is regel { $line } nooit uitgevoerd?
why-did-run = Waarom is regel { $line } uitgevoerd?
why-no-value = Dit heeft bij deze stap geen waarde.
why-no-shape = Daar is niets getekend.
why-too-long-ago = Dat is te lang geleden: die frames zijn niet bewaard.

## Why: the links. A $line is a number, or the result of why-line-of-file. A $code without backticks brings its own.

why-line-of-file = { $line } van { $file }
why-code = `{ $code }`
why-code-worked = `{ $code }` (dat was `{ $worked }`)
why-repeats = { $count ->
    [2] Dit gebeurde twee keer.
   *[other] Dit gebeurde { $times } keer.
}
why-earlier = Eerder: { $sentence }
why-constant = `{ $name }` is `{ $value }` sinds regel { $line }.
why-assigned = `{ $name }` is `{ $value }`, want regel { $line } zette het op { $code }.
why-added = `{ $name }` is `{ $value }`, want regel { $line } telde `{ $by }` op bij `{ $old }`.
why-took = `{ $name }` is `{ $value }`, want regel { $line } trok `{ $by }` af van `{ $old }`.
why-worked-out = `{ $name }` is `{ $value }`, want regel { $line } berekende `{ $worked }`.
why-taken = `{ $name }` is `{ $value }`, want de lus op regel { $line } haalde dat uit `{ $code }`.
why-unpacked = `{ $name }` is `{ $value }`, want regel { $line } kreeg dat door `{ $code }` uit te pakken.
why-alias = `{ $name }` en `{ $other }` zijn sinds regel { $line } een en { $kind ->
    [list] dezelfde lijst
    [dict] dezelfde dictionary
    [set] dezelfde verzameling
    [deque] dezelfde deque
   *[other] hetzelfde `{ $kind }`-object
}.
why-holds = `{ $name }` is { $kind ->
    [list] de lijst
    [dict] de dictionary
    [set] de verzameling
    [deque] de deque
   *[other] het `{ $kind }`-object
} van regel { $line }: `{ $code }`.
why-named = `{ $name }` is `{ $value }` sinds regel { $line }: `{ $code }`.
why-put = Regel { $line } zette `{ $value }` in `{ $name }`: `{ $code }`.
why-grew = Regel { $line } voegde iets toe aan `{ $name }`: `{ $code }`.
why-shrank = Regel { $line } haalde iets uit `{ $name }`: `{ $code }`.
why-changed = Regel { $line } veranderde `{ $name }`: `{ $code }`.
why-made = Regel { $line } maakte { $kind ->
    [list] de lijst
    [dict] de dictionary
    [set] de verzameling
    [deque] de deque
   *[other] het `{ $kind }`-object
}: `{ $code }`.
why-made-with = `{ $name }` is `{ $value }` sinds regel { $line } { $kind ->
    [list] de lijst
    [dict] de dictionary
    [set] de verzameling
    [deque] de deque
   *[other] het `{ $kind }`-object
} maakte: `{ $code }`.
why-made-holding = `{ $value }` zat al in { $kind ->
    [list] de lijst toen regel { $line } die
    [dict] de dictionary toen regel { $line } die
    [set] de verzameling toen regel { $line } die
    [deque] de deque toen regel { $line } die
   *[other] het `{ $kind }`-object toen regel { $line } dat
} maakte: `{ $code }`.
why-passed = `{ $name }` is `{ $value }`, want regel { $line } riep `{ $function }` aan met { $code }.
why-passed-object = `{ $name }` is { $kind ->
    [list] de lijst die
    [dict] de dictionary die
    [set] de verzameling die
    [deque] de deque die
   *[other] het `{ $kind }`-object dat
} regel { $line } als `{ $code }` meegaf aan `{ $function }`.
why-given = `{ $name }` is `{ $value }`, want regel { $line } riep `{ $function }` daarmee aan.
why-default = `{ $name }` is `{ $value }`, de standaardwaarde, want regel { $line } riep `{ $function }` aan zonder dat argument.
why-returned = `{ $function }` leverde `{ $value }` op, want regel { $line } gaf { $code } terug.
why-returned-object = `{ $function }` leverde { $kind ->
    [list] de lijst op die
    [dict] de dictionary op die
    [set] de verzameling op die
    [deque] de deque op die
   *[other] het `{ $kind }`-object op dat
} regel { $line } teruggaf: `{ $code }`.
why-returned-constant = `{ $function }` leverde `{ $value }` op, want regel { $line } gaf dat terug.
why-no-return = `{ $function }` leverde `None` op, want de functie eindigde zonder `return`.
why-called = `{ $function }` is uitgevoerd, want regel { $line } riep die functie aan.
why-ran-because = Regel { $line } is uitgevoerd, want { $reason }.
why-went-on-because = Het programma ging verder, want { $reason }.
why-true = `{ $code }` was waar
why-false = `{ $code }` was onwaar
why-as-in = { $reason }: `{ $worked }`
why-more-items = de lus op regel { $line } vond nog een element in `{ $code }`
why-no-more-items = de lus op regel { $line } vond geen elementen meer in `{ $code }`
why-matched = regel { $line } zocht een match voor { $code }
why-raised = Regel { $line } wierp `{ $error }` op.
why-used = Regel { $line } riep { $code } aan.
why-ran = Regel { $line } is uitgevoerd: `{ $code }`.
why-left = Regel { $line } sprong er eerder uit: `{ $code }`.
why-printed = Regel { $line } printte het: `{ $code }`.
why-drawn = Regel { $line } tekende het met { $code }.
why-typed = `{ $text }` is getypt toen regel { $line } om invoer vroeg.
why-random = Regel { $line } koos een willekeurig getal.
why-clock = Regel { $line } keek op de klok.
why-file = Regel { $line } las het bestand `{ $name }`.
why-key-down = De toets `{ $key }` is ingedrukt in frame { $frame }.
why-key-up = De toets `{ $key }` is losgelaten in frame { $frame }.
why-click = Er is geklikt op { $point } in frame { $frame }.
why-wheel = Er is aan het muiswiel gedraaid in frame { $frame }.
why-pointer = De muis ging naar { $point } in frame { $frame }.
why-frame-count = `frameCount` telt de frames, en dit was frame { $frame }.
why-altered = Je hebt het veranderd om te zien wat er zou gebeuren: `{ $code }`.
why-forgotten = De rest was vóór frame { $frame }, te lang geleden om te tonen.
why-skipped = Regel { $line } is nooit uitgevoerd, want { $reason }.
why-never-true = { $count ->
    [one] `{ $code }` was onwaar
    [2] `{ $code }` was beide keren onwaar
   *[other] `{ $code }` was alle { $times } keer onwaar
}
why-never-false = { $count ->
    [one] `{ $code }` was waar
    [2] `{ $code }` was beide keren waar
   *[other] `{ $code }` was alle { $times } keer waar
}
why-always-empty = `{ $code }` had geen elementen
why-never-chosen = regel { $line } leidde er nooit naartoe
why-never-called = `{ $function }` is nooit aangeroepen
why-no-error = de `try` op regel { $line } kwam zo’n fout niet tegen
why-never-past = het programma kwam nooit voorbij regel { $line }
why-never-begun = het programma kwam nooit zo ver
why-nearest = Regel { $line } kwam het dichtst in de buurt met { $code }.
why-last-tested = Regel { $line } testte { $code }.
why-in-frame = Dat was in frame { $frame }.

## Faults in a course, for its author. Each follows a file and a line, so it starts in lower case and has no full stop.

fault-warning = waarschuwing: { $fault }
fault-stray = niets in de cursus gebruikt dit bestand
course-unreadable = kan de cursus { $path } niet lezen
course-not-one = { $path } is geen cursus: lessons/course.yaml ontbreekt
course-too-many-files = de cursus heeft meer dan { $most } bestanden
course-too-deep = { $path } zit meer dan { $most } mappen diep
course-too-large = de cursus is groter dan { $most } MB
fault-link-outside = deze link leidt naar een plek buiten de cursusmap
fault-over-50-mb = dit bestand is groter dan 50 MB
fault-unreadable = dit is niet te lezen
fault-missing = { $file } ontbreekt
fault-over-2-mb = dit bestand is groter dan 2 MB
fault-bad-name = `{ $name }` is geen geldige naam: gebruik kleine letters, cijfers, - en _
fault-id-twice = de id `{ $id }` wordt twee keer gebruikt
fault-view-needs = deze weergave heeft `{ $key }` nodig
fault-bad-path = `{ $path }` is geen pad zoals board[1][j] of hero.x
fault-format = deze Playtrace leest formaat { $known }, niet { $format }; een nieuwere misschien wel
fault-term-twice = `{ $term }` staat al in de begrippenlijst
fault-empty-title = de titel is leeg
fault-no-pages = een hoofdstuk heeft minstens één pagina nodig
fault-no-title = een pagina begint met de titel, als `# Title`
fault-unlisted-exercise = `{ $name }` staat in chapter.yaml niet bij de opdrachten van deze pagina
fault-method-without-code = `ban`, `recursion` en `steps` zijn voor opdrachten waarin code wordt geschreven
fault-options = een meerkeuzevraag heeft minstens twee opties nodig, waarvan precies één met `right: true`
fault-no-reason = deze optie heeft een `reason` nodig
fault-option-id = de id `{ $id }` kan worden verward met een andere optie
fault-no-columns = een tracetabel heeft `columns` nodig
fault-prediction-keys = predict-value heeft `at` nodig, en daarbij een pad als `value`, of `cell` met een pad als `of`
fault-no-function = een functieopdracht heeft `function` nodig
fault-no-gap = er is geen gat; schrijf { $gap } voor elk gat
fault-other-lines = dit zijn niet de regels van de oplossing
fault-bad-ban = `{ $name }` is niet te verbieden: geef een losse naam zoals `index`, of een van { $keywords }
fault-image-on-web = `{ $source }` staat op internet; zet de afbeelding in de cursusmap
fault-image-outside = `{ $source }` staat buiten de cursusmap
fault-not-image = { $path } is geen PNG-, JPEG- of GIF-afbeelding
fault-no-term = `{ $term }` staat niet in de begrippenlijst
fault-no-page = er is geen pagina of opdracht `{ $id }`
fault-bad-link = `{ $target }` is geen link die begint met at:, line:, cell:, term:, page: of https:
fault-link-as-text = een link hier wordt als tekst getoond; zet het doel tussen < en >, en schrijf daarbinnen \< of \>
fault-bad-key = `{ $text }` is geen frame (vanaf 1) met een toets, zoals `5:w` of `5:LEFT`
fault-bad-click = `{ $text }` is geen frame (vanaf 1) met een positie, zoals `5:120,80`
fault-built-in-keys = een ingebouwde pagina kent alleen de sleutel `exercises`
fault-built-in-exercise = de ingebouwde pagina `{ $id }` heeft geen opdracht `{ $name }`
fault-no-built-in = { $what ->
    [chapter] er is geen ingebouwd hoofdstuk `{ $id }`
   *[page] er is geen ingebouwde pagina `{ $id }`
}
fault-meant = { $fault }; bedoel je `{ $near }`?
fault-see-list = { $fault }; `playtrace course list` toont ze allemaal
fault-unknown-word = { $what ->
    [key] onbekende sleutel `{ $word }`
   *[value] onbekende waarde `{ $word }`
}
fault-known-words = { $fault }; bekend zijn { $known }
fault-tab = deze regel springt in met een tab; YAML heeft spaties nodig
fault-fence = haal de regels met ``` rond de tekst weg; die zijn geen YAML
fault-comment = YAML ziet ` #` als commentaar, dus deze tekst is alleen `{ $text }`; zet de tekst tussen aanhalingstekens
fault-needs-quotes = { $message }; zet tekst tussen aanhalingstekens als die `: ` bevat of met een symbool begint
fault-aliases = de aliassen maken dit bestand groter dan { $most } MB
fault-its-program-fails = het bijbehorende programma stopt met { $kind }: { $message }
fault-endless = het bijbehorende programma eindigt niet
fault-no-moment = het moment `{ $at }` komt nooit
fault-no-value-then = `{ $path }` heeft geen waarde op het moment `{ $at }`
fault-not-one-cell = de stap bij `{ $at }` moet precies één vakje van `{ $path }` op die manier gebruiken
fault-no-column = `{ $name }` is geen variabele of voorwaarde van het bijbehorende programma
fault-rows = de tabel heeft { $count } rijen, en moet er 1 tot en met { $most } hebben
fault-needs-input = het programma vraagt om meer invoer dan `typed` geeft
fault-fails = het programma stopt met { $kind }: { $message }
fault-should-fail = het programma moet stoppen met { $kind }, maar eindigt zonder fout
fault-no-line = geen enkele regel van het programma bevat `{ $code }`
fault-no-value = `{ $path }` heeft nooit een waarde
fault-not-printed = het programma print deze regels niet
fault-view-value = een weergave noemt `{ $path }`, maar dat heeft nooit een waarde
fault-view-function = een weergave noemt de functie `{ $name }`, die het programma niet definieert
fault-wrong-is-right = `{ $wrong }` staat bij de foute antwoorden, maar is het goede antwoord
fault-solution-fails = de oplossing wordt niet goedgekeurd: { $message }
fault-uncomparable = de oplossing geeft een `{ $kind }`, en dat is niet te vergelijken, dus zo’n resultaat wordt altijd goedgekeurd; test het met `call` of `accept`
fault-solution-slow = de oplossing zelf is te traag voor de gevallen in `LARGE`
fault-starter-passes = de startcode wordt goedgekeurd
fault-mistakes-alike = deze fout gedraagt zich precies als `{ $name }`
fault-mistake-passes = deze fout wordt goedgekeurd
fault-mistake-unknown = deze fout krijgt niet de eigen melding, maar: { $message }
fault-in-game = op de plek van de functie van het spel zelf: { $message }
fault-untranslatable = `{ $key }` wordt niet uit een vertaling gelezen; haal het weg
fault-unstamped = voeg `{ $stamp }` toe, zodat een wijziging in het origineel kan worden opgemerkt
fault-outdated = { $original } is gewijzigd sinds dit is vertaald; werk de vertaling bij en schrijf dan `{ $stamp }`
fault-lacks-piece = { $piece } staat in het origineel, maar niet in deze vertaling
fault-extra-piece = { $piece } staat in deze vertaling, maar niet in het origineel
fault-other-block = dit codeblok staat niet in het origineel
fault-lacks-block = een codeblok uit het origineel ontbreekt hier: { $piece }
fault-no-original = het origineel heeft niets waarvan `{ $key }` de vertaling kan zijn

## Packing a course

pack-prediction-kept = { $id } is een voorspelling: wie het programma uitvoert, ziet het antwoord
pack-prediction-lost = { $id } is een voorspelling: het programma wordt weggelaten, en de opdracht dus ook
pack-stray = niets in de cursus gebruikt dit bestand, dus het wordt weggelaten
pack-block = een codeblok hier lost { $id } op, dus het wordt weggelaten
pack-not-text = { $file } is geen UTF-8-tekst
pack-solves = dit lost { $id } op, dus het wordt weggelaten
pack-needs = dit heeft { $module } nodig, dus het wordt ook weggelaten
pack-function = de functie hier die { $id } oplost, wordt weggelaten
pack-gives-away = dit verklapt { $id }, en kan niet worden weggelaten
pack-borrowed = leerlingen kunnen de antwoorden op { $id } in de ingebouwde cursus vinden
pack-faulty = de ingepakte cursus zou fouten bevatten:
    { $faults }

## Files that cannot be used. Those that start with "it" follow the name of the file.

stored-stuck = { $path } is beschadigd en kan niet apart worden gezet
stored-too-large = het is veel te groot
stored-newer = { $path } is opgeslagen door een nieuwere Playtrace, dus deze versie blijft eraf
stored-damaged = { $path } is beschadigd
no-home = er is geen persoonlijke map om de voortgang in te bewaren; stel PLAYTRACE_HOME in
replay-over = het is groter dan { $most } MB
replay-unreadable = kan de herhaling { $path } niet openen
replay-damaged = het is beschadigd
replay-newer = het is opgeslagen door een nieuwere Playtrace
replay-damaged-file = de kopie van { $name } erin is beschadigd
text-malformed = regel { $line } is geen { $encoding }-tekst; sla het bestand op met de codering UTF-8
text-unknown-encoding = de eerste regels noemen de onbekende codering { $encoding }; sla het bestand op met de codering UTF-8
text-unwritable = `{ $character }` bestaat niet in de codering die de `coding`-regel van het bestand noemt; maak daar utf-8 van
archive-entry-too-large = een bestand is groter dan het archief aangeeft
python-not-started = Python kon niet worden gestart: { $error }
in-file = { $file }, regel { $line }: { $cause }
open-unknown = { $name } is geen hoofdstuk, pagina, opdracht, programma of herhaling
open-meant = { $fault }; bedoel je { $near }?

## Keys, as keyboards label them

key-ctrl = Ctrl
key-shift = Shift
key-space = Spatiebalk
key-left = ←
key-right = →
key-up = ↑
key-down = ↓
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
