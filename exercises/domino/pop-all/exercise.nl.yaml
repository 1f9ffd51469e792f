title: Pop ze allemaal
task: Zet de regels op volgorde, en laat ze goed inspringen. `pop_all(slots, top)` moet poppen tot de stapel leeg is, en een lijst teruggeven van de elementen in de volgorde waarin ze eraf kwamen.
hints:
  - Maak de lege lijst vóór de lus, en geef die na de lus terug.
  - Er komen twee regels in de lus. Samen vormen ze één pop.
  - "`top` wijst naar een vrije plek. Trek er eerst één af, en lees daarna."
mistakes:
  read-first: Je leest voordat je de wijzer verschuift, dus je krijgt de vrije plek boven de stapel. Een pop trekt er eerst één af.
  early-return: Je `return` staat in de lus, dus na één pop houdt het op. Zet die recht onder `while`.
  read-once: Je lus schuift de wijzer helemaal omlaag zonder te lezen. Laat de regel met `append` inspringen, zodat die elke keer wordt uitgevoerd.
original: 24f2afbde867dfd6
