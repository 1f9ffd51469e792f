title: Ist die Reihenfolge wichtig?
task: Angenommen, `node.next = new` liefe zuerst und `new.next = node.next` danach. Was käme nach der 8?
options:
  - id: The 9, just as before.
    text: Die 9, genau wie vorher.
    reason: Die erste Zeile hat den einzigen Verweis auf die 9 schon überschrieben.
  - id: The 8 itself.
    text: Die 8 selbst.
    reason: "`node.next` ist dann schon der neue Knoten, also verweist er auf sich selbst. Die 9, die 12 und die 15 sind verloren."
  - id: Nothing. Its link would be `None`.
    text: Nichts. Ihr Verweis wäre `None`.
    reason: Am Anfang ist er `None`, aber die zweite Zeile ändert ihn. Was ist `node.next` in diesem Moment?
  - id: The 7.
    text: Die 7.
    reason: Dafür bräuchte es `new.next = node`. Die Zeile kopiert `node.next`, und das hat sich gerade geändert.
original: 8354d074a101e8ff
