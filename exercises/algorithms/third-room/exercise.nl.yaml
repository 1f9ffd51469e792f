title: De derde kamer
task: Het programma print `gate` (poort), en dan `hall` (hal). Welke kamer is de derde?
explanation: De put (*well*) kwam in de wachtrij toen de poort aan de beurt was. Hij staat dus vóór het hol (*den*) en de zolder (*loft*).
hints:
  - Schrijf de wachtrij op nadat de poort aan de beurt is geweest. De buren van de hal sluiten achteraan aan.
wrong:
  den: Het hol (*den*) sluit achteraan in de wachtrij aan. Een andere kamer wacht al langer.
  loft: De zolder (*loft*) sluit achteraan in de wachtrij aan. Een andere kamer wacht al langer.
  gate: De poort (*gate*) zit in `seen`, en komt dus nooit meer in de wachtrij.
original: 4b9c3ab042e17ae3
