title: Wie viele Ebenen?
task: |
  Schreibe `levels(node)`. Die Funktion gibt zurück, wie viele Knoten auf dem längsten Weg von `node` hinunter zu einem Blatt liegen.

  Ein leerer Baum, `None`, hat 0 Ebenen. Ein einzelner Knoten hat 1. Lass den Baum, wie er ist.

  Jeder Fall baut einen Suchbaum mit `tree_of(values)`, das die Werte der Reihe nach einfügt.
explanation: Das ist eine Postorder-Traversierung. Ein Knoten kann erst antworten, wenn seine beiden Äste geantwortet haben.
hints:
  - Angenommen, du wüsstest, wie viele Ebenen jeder der beiden Äste hat. Was wäre dann die Antwort?
  - Der Basisfall ist `None`. Jeder andere Aufruf braucht zwei weitere Aufrufe.
  - Gib für `None` 0 zurück. Sonst gib 1 mehr zurück als das `max` von `levels(node.left)` und `levels(node.right)`.
mistakes:
  counts-nodes: Du addierst die beiden Äste und zählst so jeden Knoten. Es kommt nur auf den tieferen Ast an.
  left-only: Du gehst nur links hinunter. Der längste Weg kann rechts liegen oder im Zickzack verlaufen.
  forgets-itself: Deine Antwort ist immer 0. Jeder Knoten bringt selbst eine Ebene dazu.
phrases:
  a changed tree: ein veränderter Baum
original: d4ddd19e2b44dcff
