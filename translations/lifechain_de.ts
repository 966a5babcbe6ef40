<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation>Neues Muster</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a pattern file</source>
        <translation>Eine Musterdatei öffnen</translation>
    </message>
    <message>
        <source>Open Clip&amp;board</source>
        <translation>Z&amp;wischenablage öffnen</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Tab sc&amp;hließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>B&amp;ild exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Animation…</source>
        <translation>&amp;Animation exportieren…</translation>
    </message>
    <message>
        <source>Export Popu&amp;lation…</source>
        <translation>&amp;Population exportieren…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Next Paste Mode</source>
        <translation>&amp;Nächster Einfügemodus</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Shrin&amp;k Selection</source>
        <translation>Auswahl &amp;verkleinern</translation>
    </message>
    <message>
        <source>Flip &amp;Left and Right</source>
        <translation>&amp;Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;Top and Bottom</source>
        <translation>&amp;Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Turn &amp;Anticlockwise</source>
        <translation>&amp;Gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turn &amp;Clockwise</source>
        <translation>Im &amp;Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Ran&amp;dom</source>
        <translation>&amp;Zufall</translation>
    </message>
    <message>
        <source>Fill the selection with random cells, or replace the pattern with them</source>
        <translation>Die Auswahl mit zufälligen Zellen füllen oder das Muster durch solche ersetzen</translation>
    </message>
    <message>
        <source>&amp;Gliders</source>
        <translation>&amp;Gleiter</translation>
    </message>
    <message>
        <source>Add a few gliders</source>
        <translation>Ein paar Gleiter hinzufügen</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Remove the selected cells, or every cell</source>
        <translation>Die ausgewählten Zellen oder alle entfernen</translation>
    </message>
    <message>
        <source>Clear &amp;Outside</source>
        <translation>Außer&amp;halb leeren</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Zeichnen</translation>
    </message>
    <message>
        <source>Draw cells</source>
        <translation>Zellen zeichnen</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>Draw a line; Shift keeps it straight</source>
        <translation>Eine Linie zeichnen; Umschalt hält sie gerade</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>Select, and drag the selection to move it</source>
        <translation>Auswählen und die Auswahl zum Verschieben ziehen</translation>
    </message>
    <message>
        <source>&amp;Pan</source>
        <translation>&amp;Schwenken</translation>
    </message>
    <message>
        <source>Pan, as the right button always does</source>
        <translation>Schwenken, wie immer mit der rechten Maustaste</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit Pattern</source>
        <translation>&amp;Muster einpassen</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>&amp;Auswahl einpassen</translation>
    </message>
    <message>
        <source>A&amp;uto-Fit</source>
        <translation>A&amp;utomatisch einpassen</translation>
    </message>
    <message>
        <source>Keep the whole pattern in view</source>
        <translation>Das ganze Muster im Blick behalten</translation>
    </message>
    <message>
        <source>Fo&amp;llow</source>
        <translation>&amp;Folgen</translation>
    </message>
    <message>
        <source>Follow the pattern at this zoom</source>
        <translation>Dem Muster bei diesem Zoom folgen</translation>
    </message>
    <message>
        <source>&amp;Cell Colour…</source>
        <translation>&amp;Zellfarbe…</translation>
    </message>
    <message>
        <source>&amp;Ground Colour…</source>
        <translation>&amp;Hintergrundfarbe…</translation>
    </message>
    <message>
        <source>&amp;Restore This Theme</source>
        <translation>Dieses &amp;Thema zurücksetzen</translation>
    </message>
    <message>
        <source>Grid &amp;Lines</source>
        <translation>&amp;Gitterlinien</translation>
    </message>
    <message>
        <source>&amp;Twinkle</source>
        <translation>F&amp;unkeln</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Erklären</translation>
    </message>
    <message>
        <source>Point at a cell to see why it lives or dies</source>
        <translation>Auf eine Zelle zeigen, um zu sehen, warum sie lebt oder stirbt</translation>
    </message>
    <message>
        <source>Ti&amp;meline</source>
        <translation>&amp;Zeitleiste</translation>
    </message>
    <message>
        <source>Full S&amp;creen</source>
        <translation>V&amp;ollbild</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Go to Ge&amp;neration…</source>
        <translation>&amp;Gehe zu Generation…</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>Start or stop</source>
        <translation>Starten oder anhalten</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>S&amp;chritt</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>Zu&amp;rücksetzen</translation>
    </message>
    <message>
        <source>Go back to before the run; in a world, discard the draft</source>
        <translation>Zum Stand vor dem Lauf zurückkehren; in einer Welt den Entwurf verwerfen</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Sch&amp;neller</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>Rule and &amp;Grid…</source>
        <translation>Regel und G&amp;itter…</translation>
    </message>
    <message>
        <source>Edit the rule and the grid</source>
        <translation>Regel und Gitter bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Identify</source>
        <translation>&amp;Bestimmen</translation>
    </message>
    <message>
        <source>Take a &amp;Census</source>
        <translation>&amp;Zensus erstellen</translation>
    </message>
    <message>
        <source>S&amp;top a Run When It Has Settled</source>
        <translation>&amp;Anhalten, sobald Ruhe einkehrt</translation>
    </message>
    <message>
        <source>Search &amp;Soups…</source>
        <translation>&amp;Suppen durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Learn a Rule from Frames…</source>
        <translation>&amp;Regel aus Bildern ermitteln…</translation>
    </message>
    <message>
        <source>Add This &amp;Frame</source>
        <translation>Dieses Bild &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Find a &amp;Predecessor…</source>
        <translation>&amp;Vorgänger suchen…</translation>
    </message>
    <message>
        <source>Open a &amp;Link…</source>
        <translation>&amp;Link öffnen…</translation>
    </message>
    <message>
        <source>Copy Lin&amp;k</source>
        <translation>Link ko&amp;pieren</translation>
    </message>
    <message>
        <source>Start Local &amp;Devnet</source>
        <translation>Lokales &amp;Devnet starten</translation>
    </message>
    <message>
        <source>&amp;Connect to a Node…</source>
        <translation>Mit einem Knoten &amp;verbinden…</translation>
    </message>
    <message>
        <source>Disco&amp;nnect</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>&amp;Import a Key or Phrase…</source>
        <translation>Schlüssel oder Phrase &amp;importieren…</translation>
    </message>
    <message>
        <source>Deploy a New &amp;World</source>
        <translation>&amp;Neue Welt bereitstellen</translation>
    </message>
    <message>
        <source>&amp;Open a World…</source>
        <translation>Welt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Put This Pattern in the World</source>
        <translation>Dieses &amp;Muster in die Welt legen</translation>
    </message>
    <message>
        <source>&amp;Send Edits</source>
        <translation>Änderungen &amp;senden</translation>
    </message>
    <message>
        <source>A&amp;rena</source>
        <translation>&amp;Arena</translation>
    </message>
    <message>
        <source>&amp;Learn Life: a Short Course</source>
        <translation>&amp;Life lernen: ein kurzer Kurs</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>Common &amp;Questions</source>
        <translation>Häufige &amp;Fragen</translation>
    </message>
    <message>
        <source>&amp;Keys and Pointer</source>
        <translation>&amp;Tasten und Maus</translation>
    </message>
    <message>
        <source>&amp;About Lifechain</source>
        <translation>Ü&amp;ber Lifechain</translation>
    </message>
    <message>
        <source>&amp;Install the Rule</source>
        <translation>&amp;Regel installieren</translation>
    </message>
    <message>
        <source>Pic&amp;k a State</source>
        <translation>Zustand auf&amp;nehmen</translation>
    </message>
    <message>
        <source>Click a cell to draw in its state</source>
        <translation>Klicken Sie auf eine Zelle, um in ihrem Zustand zu zeichnen</translation>
    </message>
    <message>
        <source>Draw the &amp;Next State</source>
        <translation>&amp;Nächsten Zustand zeichnen</translation>
    </message>
    <message>
        <source>Draw the &amp;Previous State</source>
        <translation>&amp;Vorigen Zustand zeichnen</translation>
    </message>
    <message>
        <source>&amp;History On</source>
        <translation>&amp;History ein</translation>
    </message>
    <message>
        <source>History O&amp;ff</source>
        <translation>History &amp;aus</translation>
    </message>
    <message>
        <source>State &amp;Icons</source>
        <translation>Zustandssym&amp;bole</translation>
    </message>
    <message>
        <source>Population b&amp;y State</source>
        <translation>Population nach Zustan&amp;d</translation>
    </message>
    <message>
        <source>&amp;Run Script…</source>
        <translation>Skript &amp;ausführen…</translation>
    </message>
    <message>
        <source>Run &amp;Clipboard</source>
        <translation>&amp;Zwischenablage ausführen</translation>
    </message>
    <message>
        <source>Run &amp;Last Script</source>
        <translation>&amp;Letztes Skript ausführen</translation>
    </message>
    <message>
        <source>&amp;Stop Script</source>
        <translation>Skript &amp;stoppen</translation>
    </message>
    <message>
        <source>Open &amp;My Scripts Folder</source>
        <translation>Meinen Skript&amp;ordner öffnen</translation>
    </message>
    <message>
        <source>&amp;Bind a Script to a Key…</source>
        <translation>Skript auf eine &amp;Taste legen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save This &amp;Generation Instead</source>
        <translation>Stattdessen diese &amp;Generation speichern</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>Speichern un&amp;ter…</translation>
    </message>
    <message>
        <source>&amp;Export a Copy…</source>
        <translation>Kopie &amp;exportieren…</translation>
    </message>
    <message>
        <source>Export a copy to a file, or drag this button into another program</source>
        <translation>Eine Kopie in eine Datei exportieren oder diese Schaltfläche in ein anderes Programm ziehen</translation>
    </message>
    <message>
        <source>Prin&amp;t…</source>
        <translation>Dru&amp;cken…</translation>
    </message>
    <message>
        <source>Export PD&amp;F…</source>
        <translation>PDF e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>Paste with &amp;Or</source>
        <translation>Mit &amp;Oder einfügen</translation>
    </message>
    <message>
        <source>Paste with &amp;Xor</source>
        <translation>Mit &amp;Xor einfügen</translation>
    </message>
    <message>
        <source>Paste with &amp;Copy</source>
        <translation>Mit Mit &amp;Kopie einfügenErsetzen einfügen</translation>
    </message>
    <message>
        <source>Paste with &amp;And</source>
        <translation>Mit &amp;Und einfügen</translation>
    </message>
    <message>
        <source>F&amp;ill at a Density…</source>
        <translation>Mit einer D&amp;ichte füllen…</translation>
    </message>
    <message>
        <source>Scatter S&amp;hapes</source>
        <translation>F&amp;ormen verstreuen</translation>
    </message>
    <message>
        <source>&amp;Advance the Selection or Paste</source>
        <translation>Auswahl oder Einfügung &amp;vorspulen</translation>
    </message>
    <message>
        <source>&amp;Rewind the Selection or Paste</source>
        <translation>Auswahl oder Einfügung &amp;zurückspulen</translation>
    </message>
    <message>
        <source>Advance &amp;Everything Else</source>
        <translation>&amp;Alles andere vorspulen</translation>
    </message>
    <message>
        <source>Re&amp;wind Everything Else</source>
        <translation>Alles andere zu&amp;rückspulen</translation>
    </message>
    <message>
        <source>&amp;No Ghost</source>
        <translation>&amp;Keine Vorschau</translation>
    </message>
    <message>
        <source>Ghost When It &amp;Settles</source>
        <translation>Vorschau, wenn es zur &amp;Ruhe kommt</translation>
    </message>
    <message>
        <source>Ghost Some Generations &amp;Later…</source>
        <translation>Vorschau einige Generationen &amp;später…</translation>
    </message>
    <message>
        <source>&amp;Text as Cells…</source>
        <translation>&amp;Text als Zellen…</translation>
    </message>
    <message>
        <source>&amp;Picture as Cells…</source>
        <translation>&amp;Bild als Zellen…</translation>
    </message>
    <message>
        <source>R&amp;uler</source>
        <translation>L&amp;ineal</translation>
    </message>
    <message>
        <source>Drag to measure offsets and lanes</source>
        <translation>Ziehen, um Abstände und Bahnen zu messen</translation>
    </message>
    <message>
        <source>Click to place a label, or to change one</source>
        <translation>Klicken, um eine Beschriftung zu setzen oder zu ändern</translation>
    </message>
    <message>
        <source>Arr&amp;ow</source>
        <translation>P&amp;feil</translation>
    </message>
    <message>
        <source>Drag to place an arrow</source>
        <translation>Ziehen, um einen Pfeil zu setzen</translation>
    </message>
    <message>
        <source>&amp;Go to x, y…</source>
        <translation>Gehe zu &amp;x, y…</translation>
    </message>
    <message>
        <source>&amp;Add a Bookmark…</source>
        <translation>Lesezeichen &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>&amp;Nächstes Lesezeichen</translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation>Übe&amp;rsicht</translation>
    </message>
    <message>
        <source>Fin&amp;d a Command…</source>
        <translation>Befe&amp;hl finden…</translation>
    </message>
    <message>
        <source>&amp;Duplicate Tab</source>
        <translation>Tab &amp;duplizieren</translation>
    </message>
    <message>
        <source>&amp;Close Other Tabs</source>
        <translation>Andere Tabs &amp;schließen</translation>
    </message>
    <message>
        <source>Show the Last Tab &amp;Beside This</source>
        <translation>Letzten Tab da&amp;neben zeigen</translation>
    </message>
    <message>
        <source>Lay the Last Tab &amp;over This</source>
        <translation>Letzten Tab da&amp;rüberlegen</translation>
    </message>
    <message>
        <source>&amp;Lock Their Views and Runs</source>
        <translation>Ansichten und Läufe &amp;koppeln</translation>
    </message>
    <message>
        <source>Show One Tab &amp;Again</source>
        <translation>&amp;Wieder nur einen Tab zeigen</translation>
    </message>
    <message>
        <source>Go back one step</source>
        <translation>Einen Schritt zurückgehen</translation>
    </message>
    <message>
        <source>Advance one step</source>
        <translation>Einen Schritt weitergehen</translation>
    </message>
    <message>
        <source>Set the Step Si&amp;ze…</source>
        <translation>Schritt&amp;weite festlegen…</translation>
    </message>
    <message>
        <source>On&amp;e Generation On</source>
        <translation>&amp;Eine Generation vor</translation>
    </message>
    <message>
        <source>One Generation Ba&amp;ck</source>
        <translation>Eine Generation zurüc&amp;k</translation>
    </message>
    <message>
        <source>Renu&amp;mber This Generation…</source>
        <translation>Diese Generation u&amp;mnummerieren…</translation>
    </message>
    <message>
        <source>Search R&amp;ule Space…</source>
        <translation>Regelra&amp;um durchsuchen…</translation>
    </message>
    <message>
        <source>Try a &amp;Random Rule</source>
        <translation>Zufälli&amp;ge Regel probieren</translation>
    </message>
    <message>
        <source>Try a &amp;Neighbouring Rule</source>
        <translation>Be&amp;nachbarte Regel probieren</translation>
    </message>
    <message>
        <source>Export &amp;with the Rule File</source>
        <translation>&amp;Mit der Regeldatei exportieren</translation>
    </message>
    <message>
        <source>C&amp;opy for a Forum</source>
        <translation>Für ein &amp;Forum kopieren</translation>
    </message>
    <message>
        <source>Pattern &amp;Details…</source>
        <translation>Muster&amp;details…</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>Eins&amp;tellungen…</translation>
    </message>
    <message>
        <source>La&amp;bel</source>
        <translation>&amp;Beschriftung</translation>
    </message>
    <message>
        <source>Export Web Page to S&amp;hare…</source>
        <translation>Webseite zum Tei&amp;len exportieren…</translation>
    </message>
    <message>
        <source>&amp;Gallery</source>
        <translation>&amp;Galerie</translation>
    </message>
    <message>
        <source>Confirm Each &amp;Transaction</source>
        <translation>Jede Transaktion &amp;bestätigen</translation>
    </message>
</context>
<context>
    <name>AnalysisLesson</name>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 neighbour(s)</source>
        <translation>
            <numerusform>%1 Nachbarn</numerusform>
            <numerusform>%1 Nachbarn</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in certain arrangements</source>
        <translation>%1 in bestimmten Anordnungen</translation>
    </message>
    <message>
        <source>%1, or with %2 in certain arrangements</source>
        <translation>%1 oder mit %2 in bestimmten Anordnungen</translation>
    </message>
    <message>
        <source>No dead cell is seen to be born.</source>
        <translation>Keine tote Zelle wird hier geboren.</translation>
    </message>
    <message>
        <source>A dead cell is born with %1.</source>
        <translation>Eine tote Zelle wird mit %1 geboren.</translation>
    </message>
    <message>
        <source>No live cell is seen to survive.</source>
        <translation>Keine lebende Zelle überlebt hier.</translation>
    </message>
    <message>
        <source>A live cell survives with %1.</source>
        <translation>Eine lebende Zelle überlebt mit %1.</translation>
    </message>
    <message>
        <source>Every case has been seen.</source>
        <translation>Jeder Fall ist vorgekommen.</translation>
    </message>
    <message>
        <source>Nothing here shows what happens with %1.</source>
        <translation>Nichts hier zeigt, was mit %1 geschieht.</translation>
    </message>
    <message>
        <source>Nothing here shows what happens to a dead cell with %1.</source>
        <translation>Nichts hier zeigt, was aus einer toten Zelle mit %1 wird.</translation>
    </message>
    <message>
        <source>Nothing here shows what happens to a live cell with %1.</source>
        <translation>Nichts hier zeigt, was aus einer lebenden Zelle mit %1 wird.</translation>
    </message>
    <message>
        <source>Nothing here shows what happens to a dead cell with %1, or to a live cell with %2.</source>
        <translation>Nichts hier zeigt, was aus einer toten Zelle mit %1 oder einer lebenden mit %2 wird.</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>zweimal</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1-mal</translation>
    </message>
    <message>
        <source>%1 in arrangement %2</source>
        <translation>%1 in der Anordnung %2</translation>
    </message>
    <message>
        <source>A live cell with %1</source>
        <translation>Eine lebende Zelle mit %1</translation>
    </message>
    <message>
        <source>A dead cell with %1</source>
        <translation>Eine tote Zelle mit %1</translation>
    </message>
    <message>
        <source>survived %1</source>
        <translation>überlebte %1</translation>
    </message>
    <message>
        <source>was born %1</source>
        <translation>wurde %1 geboren</translation>
    </message>
    <message>
        <source>died %1</source>
        <translation>starb %1</translation>
    </message>
    <message>
        <source>stayed dead %1</source>
        <translation>blieb %1 tot</translation>
    </message>
    <message>
        <source>elsewhere</source>
        <translation>anderswo</translation>
    </message>
    <message>
        <source>%1 %2 and %3.</source>
        <translation>%1 %2 und %3.</translation>
    </message>
    <message>
        <source>%1 was never seen.</source>
        <translation>%1 kam nie vor.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>required</source>
        <translation>nötig</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>ungesehen</translation>
    </message>
    <message>
        <source>contradictory</source>
        <translation>widersprüchlich</translation>
    </message>
    <message>
        <source>No rule fits, because the frames contradict each other.</source>
        <translation>Keine Regel passt, weil die Bilder einander widersprechen.</translation>
    </message>
    <message>
        <source>Check that they are consecutive and lined up, or allow for noise.</source>
        <translation>Prüfen Sie, ob sie aufeinanderfolgen und gleich ausgerichtet sind, oder lassen Sie Rauschen zu.</translation>
    </message>
    <message>
        <source>Conway&apos;s Life</source>
        <translation>Conways Life</translation>
    </message>
    <message>
        <source>This fits no well-known rule.</source>
        <translation>Dazu passt keine bekannte Regel.</translation>
    </message>
    <message>
        <source>This fits %1.</source>
        <translation>Dazu passt %1.</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>It also fits %1.</source>
        <translation>Ebenfalls passend: %1.</translation>
    </message>
    <message>
        <source>This is an estimate: %1 of %2 cells (%3%) go against it.</source>
        <translation>Dies ist eine Schätzung: %1 von %2 Zellen (%3 %) sprechen dagegen.</translation>
    </message>
    <message>
        <source>Only the four neighbours that share an edge count.</source>
        <translation>Nur die vier Nachbarn mit gemeinsamer Kante zählen.</translation>
    </message>
    <message>
        <source>Six neighbours count, as on a hexagonal grid: not those to the north-east and south-west.</source>
        <translation>Sechs Nachbarn zählen, wie auf einem Sechseckgitter: nicht die im Nordosten und Südwesten.</translation>
    </message>
    <message>
        <source>Counting neighbours does not explain the frames, but their arrangement does.</source>
        <translation>Die Zahl der Nachbarn erklärt die Bilder nicht, wohl aber ihre Anordnung.</translation>
    </message>
</context>
<context>
    <name>AnalysisText</name>
    <message>
        <source>Still life</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>Oscillator, period %1</source>
        <translation>Oszillator, Periode %1</translation>
    </message>
    <message>
        <source>Spaceship, period %1</source>
        <translation>Raumschiff, Periode %1</translation>
    </message>
    <message>
        <source>Gun, period %1</source>
        <translation>Kanone, Periode %1</translation>
    </message>
    <message>
        <source>Puffer, period %1</source>
        <translation>Puffer, Periode %1</translation>
    </message>
    <message>
        <source>Stabilises at generation %1</source>
        <translation>Stabil ab Generation %1</translation>
    </message>
    <message>
        <source>Dies at generation %1</source>
        <translation>Stirbt in Generation %1</translation>
    </message>
    <message numerus="yes">
        <source>Unknown after %1 generation(s)</source>
        <translation>
            <numerusform>Nach %1 Generation unbekannt</numerusform>
            <numerusform>Nach %1 Generationen unbekannt</numerusform>
        </translation>
    </message>
    <message>
        <source>(%1)%2 oblique</source>
        <translation>(%1)%2 schräg</translation>
    </message>
    <message>
        <source>%1 orthogonal</source>
        <translation>%1 orthogonal</translation>
    </message>
    <message>
        <source>%1 diagonal</source>
        <translation>%1 diagonal</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1, and %2 more kinds</source>
        <translation>%1 und %2 weitere Arten</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>(%1) in each period</source>
        <translation>(%1) pro Periode</translation>
    </message>
    <message>
        <source>Ends with</source>
        <translation>Endet mit</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s)</source>
        <translation>
            <numerusform>%1 Zelle</numerusform>
            <numerusform>%1 Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Hitze</translation>
    </message>
    <message>
        <source>Grows by</source>
        <translation>Wächst um</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s) a period</source>
        <translation>
            <numerusform>%1 Zelle pro Periode</numerusform>
            <numerusform>%1 Zellen pro Periode</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Hinterlässt</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Erzeugt</translation>
    </message>
    <message>
        <source>apgcode</source>
        <translation>apgcode</translation>
    </message>
    <message>
        <source>Still life of %1 cells</source>
        <translation>Stillleben aus %1 Zellen</translation>
    </message>
    <message>
        <source>Oscillator of period %1</source>
        <translation>Oszillator mit Periode %1</translation>
    </message>
    <message>
        <source>Spaceship of period %1</source>
        <translation>Raumschiff mit Periode %1</translation>
    </message>
    <message>
        <source>Puffer of period %1</source>
        <translation>Puffer mit Periode %1</translation>
    </message>
    <message>
        <source>Gun of period %1</source>
        <translation>Kanone mit Periode %1</translation>
    </message>
    <message>
        <source>Held by the grid&apos;s edges</source>
        <translation>Vom Gitterrand gehalten</translation>
    </message>
    <message>
        <source>Did not settle</source>
        <translation>Kam nicht zur Ruhe</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>None in this box</source>
        <translation>Keiner in diesem Rahmen</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message numerus="yes">
        <source>%n generation(s)</source>
        <translation>
            <numerusform>einer Generation</numerusform>
            <numerusform>%n Generationen</numerusform>
        </translation>
    </message>
    <message>
        <source>These %1 cells were run, and became exactly the target in %2.</source>
        <translation>Diese %1 Zellen wurden ausgeführt und ergaben nach %2 genau das Ziel.</translation>
    </message>
    <message>
        <source>It is proved that no predecessor fits in %1×%2 cells around the target.</source>
        <translation>Es ist bewiesen, dass kein Vorgänger in %1×%2 Zellen um das Ziel passt.</translation>
    </message>
    <message>
        <source>The %1×%2 cells around the target may or may not hold a predecessor.</source>
        <translation>Ob die %1×%2 Zellen um das Ziel einen Vorgänger enthalten, ist offen.</translation>
    </message>
    <message>
        <source>Rake, period %1</source>
        <translation>Rechen, Periode %1</translation>
    </message>
    <message>
        <source>Quadratic growth</source>
        <translation>Quadratisches Wachstum</translation>
    </message>
    <message>
        <source>%1, period %2</source>
        <translation>%1, Periode %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 rule(s)</source>
        <translation>
            <numerusform>%1 Regel</numerusform>
            <numerusform>%1 Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>The least rectangle that has room for every phase</source>
        <translation>Das kleinste Rechteck, in dem jede Phase Platz hat</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>The generations until it has its shape again, perhaps turned or mirrored</source>
        <translation>Die Generationen, bis es wieder seine Form hat, vielleicht gedreht oder gespiegelt</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>Volatilität</translation>
    </message>
    <message>
        <source>%1 (strict: %2)</source>
        <translation>%1 (streng: %2)</translation>
    </message>
    <message>
        <source>The share of its cells that change. Strict volatility counts only those with the full period</source>
        <translation>Der Anteil seiner Zellen, die sich ändern. Die strenge Volatilität zählt nur die mit der vollen Periode</translation>
    </message>
    <message>
        <source>about %1 × generation²</source>
        <translation>etwa %1 × Generation²</translation>
    </message>
    <message>
        <source>Watched to</source>
        <translation>Verfolgt bis</translation>
    </message>
    <message>
        <source>generation %1</source>
        <translation>Generation %1</translation>
    </message>
    <message>
        <source>The cells that change in a generation, on average</source>
        <translation>Die Zellen, die sich im Mittel in einer Generation ändern</translation>
    </message>
</context>
<context>
    <name>Annotating</name>
    <message>
        <source>Add Label</source>
        <translation>Beschriftung hinzufügen</translation>
    </message>
    <message>
        <source>Add Arrow</source>
        <translation>Pfeil hinzufügen</translation>
    </message>
    <message>
        <source>Edit Label</source>
        <translation>Beschriftung ändern</translation>
    </message>
    <message>
        <source>Remove Label or Arrow</source>
        <translation>Beschriftung oder Pfeil entfernen</translation>
    </message>
</context>
<context>
    <name>Annotations</name>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>It is saved with the pattern, and forums show it. Write \n for a new line.</source>
        <translation>Sie wird mit dem Muster gespeichert, und Foren zeigen sie an. \n beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>ArenaMatches</name>
    <message>
        <source>Deploy an arena</source>
        <translation>Arena bereitstellen</translation>
    </message>
    <message>
        <source>Create @%1</source>
        <translation>@%1 anlegen</translation>
    </message>
    <message>
        <source>Follow @%1</source>
        <translation>@%1 folgen</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>Deploy %1</source>
        <translation>%1 bereitstellen</translation>
    </message>
    <message>
        <source>Register %1</source>
        <translation>%1 anmelden</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>Stopped. The other matches can be played at any time.</source>
        <translation>Angehalten. Die übrigen Partien lassen sich jederzeit spielen.</translation>
    </message>
    <message>
        <source>Looking for matches to play…</source>
        <translation>Offene Partien werden gesucht…</translation>
    </message>
    <message>
        <source>Play match %1 of %2</source>
        <translation>Partie %1 von %2 spielen</translation>
    </message>
    <message>
        <source>Play matches %1–%2 of %3</source>
        <translation>Partien %1–%2 von %3 spielen</translation>
    </message>
    <message>
        <source>Play the outstanding matches. Matches: %1. Transactions: %2. The cost is for them all.</source>
        <translation>Die offenen Partien spielen. Partien: %1. Transaktionen: %2. Die Kosten gelten für alle zusammen.</translation>
    </message>
    <message>
        <source>Matches between other people&apos;s strategies are left to them: %1.</source>
        <translation>Partien zwischen Strategien anderer bleiben diesen überlassen: %1.</translation>
    </message>
    <message>
        <source>Play matches</source>
        <translation>Partien spielen</translation>
    </message>
    <message>
        <source>Classic dilemma</source>
        <translation>Klassisches Dilemma</translation>
    </message>
    <message>
        <source>Life duel</source>
        <translation>Life-Duell</translation>
    </message>
    <message>
        <source>Hold a tournament</source>
        <translation>Turnier austragen</translation>
    </message>
    <message>
        <source>Stopped. What was mined stays.</source>
        <translation>Angehalten. Was bestätigt wurde, bleibt.</translation>
    </message>
    <message>
        <source>The tournament has been played. Pick a square of a heat map to see a battle.</source>
        <translation>Das Turnier ist gespielt. Ein Klick auf ein Feld einer Heatmap zeigt eine Partie.</translation>
    </message>
    <message>
        <source>Hold a demonstration tournament. The cost is that of its first transaction.</source>
        <translation>Ein Schauturnier austragen. Die Kosten sind die seiner ersten Transaktion.</translation>
    </message>
    <message>
        <source>The tournament will play its matches.</source>
        <translation>Das Turnier wird ihre Partien austragen.</translation>
    </message>
    <message>
        <source>List the arena in the gallery</source>
        <translation>Arena in die Galerie eintragen</translation>
    </message>
</context>
<context>
    <name>ArenaOrders</name>
    <message>
        <source>Deploy an arena</source>
        <translation>Arena bereitstellen</translation>
    </message>
    <message>
        <source>Deploy an arena, with a registry of profiles.</source>
        <translation>Eine Arena samt Profilregister bereitstellen.</translation>
    </message>
    <message>
        <source>Create @%1</source>
        <translation>@%1 anlegen</translation>
    </message>
    <message>
        <source>Create the profile @%1.</source>
        <translation>Das Profil @%1 anlegen.</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>Create the challenge “%1”: %2.</source>
        <translation>Den Wettbewerb „%1“ erstellen: %2.</translation>
    </message>
    <message>
        <source>Deploy %1</source>
        <translation>%1 bereitstellen</translation>
    </message>
    <message>
        <source>Deploy the strategy “%1” for %2.</source>
        <translation>Die Strategie „%1“ für %2 bereitstellen.</translation>
    </message>
    <message>
        <source>List %1</source>
        <translation>%1 listen</translation>
    </message>
    <message>
        <source>List the strategy “%1” in the arena.</source>
        <translation>Die Strategie „%1“ in der Arena listen.</translation>
    </message>
    <message>
        <source>Register %1</source>
        <translation>%1 anmelden</translation>
    </message>
    <message>
        <source>Register the strategy “%1” for the challenge %2.</source>
        <translation>Die Strategie „%1“ zum Wettbewerb %2 anmelden.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Publish this for ever, as %1: “%2”</source>
        <translation>Dies als %1 für immer veröffentlichen: „%2“</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>%1 folgen</translation>
    </message>
    <message>
        <source>Unfollow %1</source>
        <translation>%1 nicht mehr folgen</translation>
    </message>
    <message>
        <source>Publish %1</source>
        <translation>%1 veröffentlichen</translation>
    </message>
    <message>
        <source>Publish the source of “%1” for ever.</source>
        <translation>Den Quelltext von „%1“ für immer veröffentlichen.</translation>
    </message>
    <message>
        <source>Exclude %1</source>
        <translation>%1 ausschließen</translation>
    </message>
    <message>
        <source>Exclude “%1” from the challenge, for good.</source>
        <translation>„%1“ endgültig vom Wettbewerb ausschließen.</translation>
    </message>
    <message>
        <source>List it in the gallery.</source>
        <translation>In die Galerie eintragen.</translation>
    </message>
    <message>
        <source>It is registered, but flagged. Its matches have not been played, so that the challenge&apos;s owner can still exclude it.</source>
        <translation>Sie ist angemeldet, aber markiert. Ihre Partien wurden nicht gespielt, damit der Eigentümer des Wettbewerbs sie noch ausschließen kann.</translation>
    </message>
    <message>
        <source>Link to Lens</source>
        <translation>Mit Lens verknüpfen</translation>
    </message>
    <message>
        <source>Unlink from Lens</source>
        <translation>Von Lens lösen</translation>
    </message>
    <message>
        <source>Link %1 to %2 on Lens, for all to see.</source>
        <translation>%1 für alle sichtbar mit %2 auf Lens verknüpfen.</translation>
    </message>
    <message>
        <source>Remove the link from %1 to Lens.</source>
        <translation>Die Verknüpfung von %1 mit Lens entfernen.</translation>
    </message>
</context>
<context>
    <name>ArenaSheets</name>
    <message>
        <source>Choose a profile</source>
        <translation>Profil wählen</translation>
    </message>
    <message>
        <source>This arena&apos;s profiles come from another registry. Give the handle of one that your account owns, or its number, as in #5.</source>
        <translation>Die Profile dieser Arena stammen aus einem anderen Register. Geben Sie den Namen eines Profils an, das Ihrem Konto gehört, oder seine Nummer, etwa #5.</translation>
    </message>
    <message>
        <source>Your challenges, strategies and comments go under a handle. A new one is created for your account.</source>
        <translation>Ihre Wettbewerbe, Strategien und Kommentare erscheinen unter einem Profilnamen. Ein neuer wird für Ihr Konto angelegt.</translation>
    </message>
    <message>
        <source>The account already owns %1.</source>
        <translation>Das Konto besitzt bereits %1.</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Profilname</translation>
    </message>
    <message>
        <source>a–z, 0–9, - and _</source>
        <translation>a–z, 0–9, - und _</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>Neuer Wettbewerb</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Gas for a move</source>
        <translation>Gas pro Zug</translation>
    </message>
    <message>
        <source>Payoffs</source>
        <translation>Auszahlungen</translation>
    </message>
    <message>
        <source>In order: both cooperate, you cooperate alone, you defect alone, both defect.</source>
        <translation>Der Reihe nach: beide kooperieren, nur Sie kooperieren, nur Sie verraten, beide verraten.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Join an arena</source>
        <translation>Einer Arena beitreten</translation>
    </message>
    <message>
        <source>It becomes this chain&apos;s arena, here and on the command line. Nothing is sent.</source>
        <translation>Sie wird die Arena dieser Chain, hier und auf der Befehlszeile. Es wird nichts gesendet.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>The arena&apos;s address</source>
        <translation>Adresse der Arena</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>The leaderboard (*.csv)</source>
        <translation>Die Rangliste (*.csv)</translation>
    </message>
    <message>
        <source>Every match (*.csv)</source>
        <translation>Alle Partien (*.csv)</translation>
    </message>
    <message>
        <source>Export Results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Solidity (*.sol);;All files (*)</source>
        <translation>Solidity (*.sol);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Closes in</source>
        <translation>Meldeschluss in</translation>
    </message>
    <message>
        <source>Never, or as in 12h</source>
        <translation>Nie, oder etwa 12h</translation>
    </message>
    <message>
        <source>Entries for each profile</source>
        <translation>Anmeldungen je Profil</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Deploy a new arena</source>
        <translation>Neue Arena bereitstellen</translation>
    </message>
    <message>
        <source>It starts empty, and becomes this chain&apos;s arena. You can join the present one again by its address.</source>
        <translation>Sie beginnt leer und wird zur Arena dieser Chain. Der jetzigen können Sie über ihre Adresse wieder beitreten.</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>Exclude a strategy</source>
        <translation>Strategie ausschließen</translation>
    </message>
    <message>
        <source>“%1” will play no match in this challenge. That cannot be undone.</source>
        <translation>„%1“ wird in diesem Wettbewerb keine Partie spielen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>No arena is known on this chain, so one is deployed first. To meet others in a listed one, cancel and join it under Gallery ▸ Arenas.</source>
        <translation>Auf dieser Chain ist keine Arena bekannt, daher wird zuerst eine bereitgestellt. Um andere in einer eingetragenen zu treffen, brechen Sie ab und treten Sie ihr unter Galerie ▸ Arenen bei.</translation>
    </message>
</context>
<context>
    <name>ArenaText</name>
    <message>
        <source>Prisoner&apos;s dilemma</source>
        <translation>Gefangenendilemma</translation>
    </message>
    <message>
        <source>Life duel</source>
        <translation>Life-Duell</translation>
    </message>
    <message>
        <source>%1 gas a move</source>
        <translation>%1 Gas/Zug</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) each, from both sides</source>
        <translation>
            <numerusform>je %n Zug, von beiden Seiten</numerusform>
            <numerusform>je %n Züge, von beiden Seiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s)</source>
        <translation>
            <numerusform>%1 Runde</numerusform>
            <numerusform>%1 Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>payoffs %1</source>
        <translation>Auszahlungen %1</translation>
    </message>
    <message>
        <source>No strategies yet</source>
        <translation>Noch keine Strategien</translation>
    </message>
    <message>
        <source>1 strategy, waiting for a rival</source>
        <translation>1 Strategie, wartet auf einen Gegner</translation>
    </message>
    <message numerus="yes">
        <source>%1 strategies</source>
        <translation>
            <numerusform>%1 Strategie</numerusform>
            <numerusform>%1 Strategien</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 played</source>
        <translation>%1 von %2 gespielt</translation>
    </message>
    <message numerus="yes">
        <source>%1 match(es)</source>
        <translation>
            <numerusform>%1 Partie</numerusform>
            <numerusform>%1 Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Namenlos</translation>
    </message>
    <message numerus="yes">
        <source>%1 fault(s)</source>
        <translation>
            <numerusform>%1 Fehlzug</numerusform>
            <numerusform>%1 Fehlzüge</numerusform>
        </translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Drew</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>%1: removes the cell at %2</source>
        <translation>%1: entfernt die Zelle bei %2</translation>
    </message>
    <message>
        <source>%1: gives two cells for one at %2</source>
        <translation>%1: opfert zwei Zellen für eine bei %2</translation>
    </message>
    <message>
        <source>%1: a fault, which counts as a pass</source>
        <translation>%1: ein Fehlzug, der als Passen zählt</translation>
    </message>
    <message>
        <source>%1: passes</source>
        <translation>%1: passt</translation>
    </message>
    <message>
        <source>%1% noise</source>
        <translation>%1% Rauschen</translation>
    </message>
    <message>
        <source>closed on %1</source>
        <translation>geschlossen am %1</translation>
    </message>
    <message>
        <source>closes on %1</source>
        <translation>Meldeschluss am %1</translation>
    </message>
    <message>
        <source>at most %1 from each profile</source>
        <translation>höchstens %1 je Profil</translation>
    </message>
    <message>
        <source>Depends on the block</source>
        <translation>Hängt vom Block ab</translation>
    </message>
    <message>
        <source>May depend on changeable state</source>
        <translation>Kann von veränderlichem Zustand abhängen</translation>
    </message>
    <message>
        <source>Its code has changed</source>
        <translation>Ihr Code hat sich geändert</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>Welt %1</translation>
    </message>
    <message>
        <source>Commented on a battle of “%1”: %2</source>
        <translation>Hat eine Partie von „%1“ kommentiert: %2</translation>
    </message>
    <message>
        <source>Commented on “%1”: %2</source>
        <translation>Hat „%1“ kommentiert: %2</translation>
    </message>
    <message>
        <source>Created the challenge “%1”.</source>
        <translation>Hat den Wettbewerb „%1“ erstellt.</translation>
    </message>
    <message>
        <source>Added the strategy “%1”.</source>
        <translation>Hat die Strategie „%1“ hinzugefügt.</translation>
    </message>
    <message>
        <source>Began to follow “%1”.</source>
        <translation>Folgt jetzt „%1“.</translation>
    </message>
</context>
<context>
    <name>BattleMoment</name>
    <message>
        <source>Before the first turn</source>
        <translation>Vor der ersten Runde</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>%1 has a fault (%2)</source>
        <translation>%1 macht einen Fehlzug (%2)</translation>
    </message>
    <message>
        <source>%1 defects (%2)</source>
        <translation>%1 verrät (%2)</translation>
    </message>
    <message>
        <source>%1 cooperates (%2)</source>
        <translation>%1 kooperiert (%2)</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>%1 by noise</source>
        <translation>%1 durch Rauschen</translation>
    </message>
</context>
<context>
    <name>BattlePage</name>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Replay or pause (Space)</source>
        <translation>Abspielen oder anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Sparring</source>
        <translation>Sparring</translation>
    </message>
    <message>
        <source>Cells, over both games</source>
        <translation>Zellen in beiden Spielen</translation>
    </message>
    <message>
        <source>Running scores</source>
        <translation>Punkteverlauf</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ihre</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>cells: %1</source>
        <translation>Zellen: %1</translation>
    </message>
    <message>
        <source>Go to line %1</source>
        <translation>Zu Zeile %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Entrant</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>Used, and allowed (dashed)</source>
        <translation>Verbraucht und erlaubt (gestrichelt)</translation>
    </message>
    <message>
        <source>Turn %1 used %2 of %3</source>
        <translation>Runde %1 verbrauchte %2 von %3</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>It made no fault. What it writes with console.log shows here.</source>
        <translation>Sie machte keinen Fehlzug. Was sie mit console.log schreibt, erscheint hier.</translation>
    </message>
    <message>
        <source>Faults and logs</source>
        <translation>Fehlzüge und Ausgaben</translation>
    </message>
    <message>
        <source>Web page…</source>
        <translation>Webseite…</translation>
    </message>
    <message>
        <source>On Lens</source>
        <translation>Auf Lens</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Still lifes</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Oszillatoren</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>Raumschiffe</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Kanonen</translation>
    </message>
    <message>
        <source>Puffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Methuselahs</source>
        <translation>Methusalems</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Andere Regeln</translation>
    </message>
    <message>
        <source>Other dimensions</source>
        <translation>Andere Dimensionen</translation>
    </message>
</context>
<context>
    <name>CatalogueEntry</name>
    <message>
        <source>%1 diagonal</source>
        <translation>%1 diagonal</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Zelle</numerusform>
            <numerusform>%n Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Periode %1</translation>
    </message>
    <message>
        <source>Gun of period %1</source>
        <translation>Kanone mit Periode %1</translation>
    </message>
    <message>
        <source>Speed %1, period %2</source>
        <translation>Tempo %1, Periode %2</translation>
    </message>
    <message numerus="yes">
        <source>Copied in %n generation(s)</source>
        <translation>
            <numerusform>Kopiert in %n Generation</numerusform>
            <numerusform>Kopiert in %n Generationen</numerusform>
        </translation>
    </message>
    <message>
        <source>Settles at generation %1</source>
        <translation>Stabil ab Generation %1</translation>
    </message>
    <message>
        <source>Vanishes at generation %1</source>
        <translation>Verschwindet in Generation %1</translation>
    </message>
    <message>
        <source>%1 cells at generation %2</source>
        <translation>%1 Zellen in Generation %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>CensusTool</name>
    <message>
        <source>Census</source>
        <translation>Zensus</translation>
    </message>
    <message>
        <source>Recount</source>
        <translation>Neu zählen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Count the selection</source>
        <translation>Auswahl zählen</translation>
    </message>
    <message>
        <source>Take a census</source>
        <translation>Zensus erstellen</translation>
    </message>
    <message numerus="yes">
        <source>%1 object(s)</source>
        <translation>
            <numerusform>%1 Objekt</numerusform>
            <numerusform>%1 Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>The pattern dies at generation %1.</source>
        <translation>Das Muster stirbt in Generation %1.</translation>
    </message>
    <message>
        <source>Show generation %1</source>
        <translation>Generation %1 zeigen</translation>
    </message>
    <message>
        <source>What is it made of?</source>
        <translation>Woraus besteht es?</translation>
    </message>
    <message>
        <source>The pattern is run until it settles. Then its objects are told apart, counted, and labelled on the grid.</source>
        <translation>Das Muster läuft, bis es zur Ruhe kommt. Dann werden seine Objekte getrennt, gezählt und auf dem Gitter beschriftet.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>As they stand at generation %1. Click a kind to select each in turn.</source>
        <translation>Stand in Generation %1. Ein Klick auf eine Art wählt der Reihe nach jedes Exemplar aus.</translation>
    </message>
</context>
<context>
    <name>ChainName</name>
    <message>
        <source>a local devnet</source>
        <translation>ein lokales Devnet</translation>
    </message>
    <message>
        <source>chain %1</source>
        <translation>Chain %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
</context>
<context>
    <name>ChallengePage</name>
    <message>
        <source>Enter a strategy…</source>
        <translation>Strategie anmelden…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>No strategy has entered yet. Be the first.</source>
        <translation>Noch ist keine Strategie angemeldet. Machen Sie den Anfang.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Play %1 outstanding</source>
        <translation>%1 offene spielen</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Comments (%1)</source>
        <translation>Kommentare (%1)</translation>
    </message>
    <message>
        <source>%1 of %2 played</source>
        <translation>%1 von %2 gespielt</translation>
    </message>
    <message>
        <source>Write a New One…</source>
        <translation>Neue schreiben…</translation>
    </message>
    <message>
        <source>Until every match is played, strategies rank by their mean score.</source>
        <translation>Bis alle Partien gespielt sind, zählt für den Rang die mittlere Punktzahl.</translation>
    </message>
    <message>
        <source>Open a pattern in which each cell plays its neighbours, and copies the best</source>
        <translation>Ein Muster öffnen, in dem jede Zelle mit ihren Nachbarn spielt und den besten nachahmt</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Vorläufig</translation>
    </message>
    <message>
        <source>Exclude…</source>
        <translation>Ausschließen…</translation>
    </message>
    <message>
        <source>Play on the grid</source>
        <translation>Auf dem Gitter spielen</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolution</translation>
    </message>
    <message>
        <source>Web page…</source>
        <translation>Webseite…</translation>
    </message>
</context>
<context>
    <name>ClickList</name>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Copy the &amp;Text</source>
        <translation>&amp;Text kopieren</translation>
    </message>
</context>
<context>
    <name>CoursePages</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Test yourself</source>
        <translation>Selbsttest</translation>
    </message>
    <message>
        <source>Go further</source>
        <translation>Vertiefen</translation>
    </message>
    <message>
        <source>Forget my progress</source>
        <translation>Meinen Fortschritt löschen</translation>
    </message>
    <message>
        <source>Short lessons that play out on the grid, and exercises that check themselves.</source>
        <translation>Kurze Lektionen, die auf dem Gitter ablaufen, und Übungen, die sich selbst prüfen.</translation>
    </message>
    <message>
        <source>%1 of %2 done. Next: %3</source>
        <translation>%1 von %2 erledigt. Als Nächstes: %3</translation>
    </message>
    <message>
        <source>All %1 done. The library is a good place to go next.</source>
        <translation>Alle %1 erledigt. Als Nächstes lohnt sich die Bibliothek.</translation>
    </message>
    <message>
        <source>Learn Life</source>
        <translation>Life lernen</translation>
    </message>
    <message>
        <source>Progress through the course</source>
        <translation>Fortschritt im Kurs</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>Erste Lektion beginnen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Your best: %1 of %2</source>
        <translation>Ihr Bestwert: %1 von %2</translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation>%1, erledigt</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Progress through the quiz</source>
        <translation>Fortschritt im Quiz</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>Die richtige Antwort</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>You got %1 of %2</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Every one right. Now find something in the library, and take it apart.</source>
        <translation>Alles richtig. Suchen Sie sich nun etwas in der Bibliothek und nehmen Sie es auseinander.</translation>
    </message>
    <message>
        <source>The lessons cover every question, and you can take the quiz as often as you like. Your best so far is %1.</source>
        <translation>Die Lektionen behandeln jede Frage, und Sie können das Quiz beliebig oft wiederholen. Ihr Bestwert ist bisher %1.</translation>
    </message>
    <message>
        <source>Every lesson and exercise will count as not done.</source>
        <translation>Alle Lektionen und Übungen gelten dann als nicht erledigt.</translation>
    </message>
    <message>
        <source>What you missed</source>
        <translation>Was nicht stimmte</translation>
    </message>
    <message>
        <source>You said: %1</source>
        <translation>Ihre Antwort: %1</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>Richtig ist: %1</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lektion: %1</translation>
    </message>
</context>
<context>
    <name>DuelPage</name>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Ask it again</source>
        <translation>Erneut fragen</translation>
    </message>
    <message>
        <source>Arrows move, Space picks a cell, and Enter plays the move.</source>
        <translation>Pfeiltasten bewegen, die Leertaste wählt eine Zelle, Eingabe führt den Zug aus.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>A generation of Life follows each move, and a newborn takes the colour of most of its parents. Dots will be born; hollow cells will die. The edges wrap. Most cells at the end wins.</source>
        <translation>Auf jeden Zug folgt eine Life-Generation; Neugeborene erhalten die Farbe der Mehrheit ihrer Eltern. Punkte werden geboren, hohle Zellen sterben. Die Ränder sind verbunden. Wer am Ende mehr Zellen hat, gewinnt.</translation>
    </message>
    <message>
        <source>next: %1</source>
        <translation>danach: %1</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Pick a live cell to remove it, or an empty one to be born.</source>
        <translation>Wählen Sie eine lebende Zelle zum Entfernen oder eine leere zum Beleben.</translation>
    </message>
    <message>
        <source>The grid shows what would follow.</source>
        <translation>Das Gitter zeigt, was folgen würde.</translation>
    </message>
    <message>
        <source>Now pick two of your own cells to give for it.</source>
        <translation>Wählen Sie nun zwei eigene Zellen, die Sie dafür opfern.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Zug ausführen</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Sie gewinnen</translation>
    </message>
    <message>
        <source>The winner: %1</source>
        <translation>Sieg für: %1</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sie sind am Zug</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Am Zug: %1</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 überlegt…</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Against a second person</source>
        <translation>Gegen eine zweite Person</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Strategies join this list once the arena has a Life duel.</source>
        <translation>Strategien erscheinen in dieser Liste, sobald die Arena ein Life-Duell hat.</translation>
    </message>
    <message>
        <source>Let it move first</source>
        <translation>Gegner beginnt</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
</context>
<context>
    <name>EditHistory</name>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>The edits at later generations were dropped. Undo brings them back.</source>
        <translation>Die Änderungen in späteren Generationen wurden verworfen. „Rückgängig“ holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>EditSheets</name>
    <message>
        <source>Random Fill</source>
        <translation>Zufällig füllen</translation>
    </message>
    <message>
        <source>Fills the selection. One size, density and seed always give the same cells.</source>
        <translation>Füllt die Auswahl. Gleiche Größe, Dichte und gleicher Startwert ergeben immer dieselben Zellen.</translation>
    </message>
    <message>
        <source>Replaces the pattern. To fill only a part, select it first.</source>
        <translation>Ersetzt das Muster. Um nur einen Teil zu füllen, wählen Sie ihn zuerst aus.</translation>
    </message>
    <message>
        <source>Live cells</source>
        <translation>Lebende Zellen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Pattern Details</source>
        <translation>Musterdetails</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Step Size</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Step, Step Back and a run move by so many generations, such as 30, 35,328 or 2^20.</source>
        <translation>Ein Schritt vor oder zurück und ein Lauf gehen um so viele Generationen weiter, etwa 30, 35.328 oder 2^20.</translation>
    </message>
    <message>
        <source>Renumber This Generation</source>
        <translation>Diese Generation umnummerieren</translation>
    </message>
    <message>
        <source>The cells stay as they are, and the timeline begins again at this number.</source>
        <translation>Die Zellen bleiben, wie sie sind, und die Zeitleiste beginnt bei dieser Zahl neu.</translation>
    </message>
    <message>
        <source>Live Outcome</source>
        <translation>Vorschau des Ergebnisses</translation>
    </message>
    <message>
        <source>While you place cells, a ghost shows the pattern so many generations later.</source>
        <translation>Beim Platzieren von Zellen zeigt eine Vorschau das Muster so viele Generationen später.</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Install solc with npm</source>
        <translation>solc mit npm installieren</translation>
    </message>
    <message>
        <source>Sparring results</source>
        <translation>Sparring-Ergebnisse</translation>
    </message>
    <message>
        <source>Try it against every built-in strategy. That is free, and leaves nothing on the chain.</source>
        <translation>Testen Sie sie gegen jede eingebaute Strategie. Das ist kostenlos und hinterlässt nichts auf der Chain.</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Fehler und Warnungen</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>Ausgehen von…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Sparring</source>
        <translation>Sparring</translation>
    </message>
    <message>
        <source>On the chain</source>
        <translation>Auf der Chain</translation>
    </message>
    <message>
        <source>%1 compiles to %2 bytes.</source>
        <translation>%1 ergibt kompiliert %2 Bytes.</translation>
    </message>
    <message>
        <source>It does not compile.</source>
        <translation>Das Kompilieren schlägt fehl.</translation>
    </message>
    <message>
        <source>What you type is kept, also when you quit.</source>
        <translation>Ihre Eingabe bleibt erhalten, auch nach dem Beenden.</translation>
    </message>
    <message>
        <source>Start the devnet and spar</source>
        <translation>Devnet starten und testen</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Name der Strategie</translation>
    </message>
    <message>
        <source>Connect to a chain to deploy</source>
        <translation>Zum Bereitstellen erst verbinden</translation>
    </message>
    <message>
        <source>Deploy and register</source>
        <translation>Bereitstellen und anmelden</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>In no challenge yet</source>
        <translation>Noch in keinem Wettbewerb</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Gesamt %1</translation>
    </message>
    <message>
        <source>The Template</source>
        <translation>Die Vorlage</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>The strategy&apos;s name</source>
        <translation>Name der Strategie</translation>
    </message>
    <message>
        <source>The challenge to register for</source>
        <translation>Wettbewerb für die Anmeldung</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>Veraltet: %1</translation>
    </message>
    <message>
        <source>With Anvil, sparring takes seconds, and shows logs and every fault&apos;s line</source>
        <translation>Mit Anvil dauert das Sparring Sekunden und zeigt Ausgaben und die Zeile jedes Fehlzugs</translation>
    </message>
    <message>
        <source>Spar with the built-ins</source>
        <translation>Sparring mit den eingebauten</translation>
    </message>
    <message>
        <source>It would place %1 of %2.</source>
        <translation>Sie käme auf Platz %1 von %2.</translation>
    </message>
    <message>
        <source>Publish its source</source>
        <translation>Quelltext veröffentlichen</translation>
    </message>
    <message>
        <source>Spar with the challenge&apos;s entrants</source>
        <translation>Sparring mit den Teilnehmern</translation>
    </message>
    <message>
        <source>Install Anvil with npm</source>
        <translation>Anvil mit npm installieren</translation>
    </message>
    <message>
        <source>Earlier Drafts</source>
        <translation>Frühere Entwürfe</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Examiner</name>
    <message>
        <source>The rule or the grid has been changed. Undo that, or start again.</source>
        <translation>Die Regel oder das Gitter wurde geändert. Machen Sie das rückgängig oder beginnen Sie von vorn.</translation>
    </message>
    <message>
        <source>The grid is empty. Click on it to bring cells to life.</source>
        <translation>Das Gitter ist leer. Klicken Sie darauf, um Zellen zu beleben.</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 cell(s)</source>
        <translation>
            <numerusform>Es ist %1 Zelle</numerusform>
            <numerusform>Es sind %1 Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and there should be %2.</source>
        <translation>%1, es sollen aber %2 sein.</translation>
    </message>
    <message>
        <source>%1, and the most is %2.</source>
        <translation>%1, erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>The grid has been run, so that is the computer&apos;s answer. Ctrl+R brings yours back.</source>
        <translation>Das Gitter ist gelaufen, das ist also die Antwort des Computers. Strg+R holt Ihre zurück.</translation>
    </message>
    <message>
        <source>The left-hand box has been changed at the crosses. Put it back, and answer on the right.</source>
        <translation>Der linke Kasten wurde an den Kreuzen verändert. Stellen Sie ihn wieder her und antworten Sie rechts.</translation>
    </message>
    <message>
        <source>Exactly right. That is the next generation, cell for cell.</source>
        <translation>Genau richtig. Das ist die nächste Generation, Zelle für Zelle.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) are wrong, at the crosses.</source>
        <translation>
            <numerusform>Eine Zelle ist falsch, am Kreuz.</numerusform>
            <numerusform>%n Zellen sind falsch, an den Kreuzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>For the one highlighted on the left, the rules say “%1”.</source>
        <translation>Für die links hervorgehobene sagen die Regeln: „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>After %n generation(s) it is different at the crosses. The trouble starts among them.</source>
        <translation>
            <numerusform>Nach einer Generation weicht es an den Kreuzen ab. Dort beginnt das Problem.</numerusform>
            <numerusform>Nach %n Generationen weicht es an den Kreuzen ab. Dort beginnt das Problem.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would change at each cross. For the highlighted one, the rules say “%1”.</source>
        <translation>Es würde sich an jedem Kreuz ändern. Für die hervorgehobene Zelle sagen die Regeln: „%1“.</translation>
    </message>
    <message>
        <source>An oscillator changes, and comes back to the very cells that you drew.</source>
        <translation>Ein Oszillator verändert sich und kehrt zu genau den Zellen zurück, die Sie gezeichnet haben.</translation>
    </message>
    <message>
        <source>It should have period %1.</source>
        <translation>Es soll die Periode %1 haben.</translation>
    </message>
    <message>
        <source>A spaceship comes back to the shape that you drew, in a new place.</source>
        <translation>Ein Raumschiff kehrt an einem neuen Ort zu der Form zurück, die Sie gezeichnet haben.</translation>
    </message>
    <message>
        <source>It should keep changing for at least %1 generations.</source>
        <translation>Es soll sich mindestens %1 Generationen lang verändern.</translation>
    </message>
    <message>
        <source>Well done. %1</source>
        <translation>Gut gemacht. %1</translation>
    </message>
    <message>
        <source>Its name is “%1”.</source>
        <translation>Sein Name ist „%1“.</translation>
    </message>
    <message>
        <source>This is a still life.</source>
        <translation>Das ist ein Stillleben.</translation>
    </message>
    <message>
        <source>This is an oscillator of period %1.</source>
        <translation>Das ist ein Oszillator mit Periode %1.</translation>
    </message>
    <message>
        <source>This is a spaceship of period %1.</source>
        <translation>Das ist ein Raumschiff mit Periode %1.</translation>
    </message>
    <message>
        <source>This grows for ever.</source>
        <translation>Das wächst für immer.</translation>
    </message>
    <message>
        <source>This turns into something else, and has settled by generation %1.</source>
        <translation>Das wird zu etwas anderem und ist in Generation %1 zur Ruhe gekommen.</translation>
    </message>
    <message>
        <source>This dies out at generation %1.</source>
        <translation>Das stirbt in Generation %1 aus.</translation>
    </message>
    <message>
        <source>This has not settled after %1 generations.</source>
        <translation>Das ist nach %1 Generationen nicht zur Ruhe gekommen.</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>The two are exactly alike.</source>
        <translation>Die beiden sind genau gleich.</translation>
    </message>
    <message numerus="yes">
        <source>The copy differs from the original in %Ln cell(s).</source>
        <translation>
            <numerusform>Die Kopie unterscheidet sich in nur einer Zelle vom Original.</numerusform>
            <numerusform>Die Kopie unterscheidet sich in %Ln Zellen vom Original.</numerusform>
        </translation>
    </message>
    <message>
        <source>That step changed %1 of the %2 words. With the counter, that is %3 gas for storage.</source>
        <translation>Dieser Schritt änderte %1 der %2 Wörter. Mit dem Zähler sind das %3 Gas für Speicher.</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Turns %1</source>
        <translation>Runden %1</translation>
    </message>
</context>
<context>
    <name>FundText</name>
    <message>
        <source>The fund is locked for good: coins leave it only as rewards, and the reward cannot change.</source>
        <translation>Der Fonds ist für immer gesperrt: Coins verlassen ihn nur als Belohnungen, und die Belohnung lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>The fund is not locked: its owner, %1, can take it back or change the reward.</source>
        <translation>Der Fonds ist nicht gesperrt: Sein Eigentümer, %1, kann ihn entnehmen oder die Belohnung ändern.</translation>
    </message>
    <message numerus="yes">
        <source>The fund pays for %1 step(s), and lasts about %2 if each reward is claimed when it is due.</source>
        <translation>
            <numerusform>Der Fonds bezahlt %1 Schritt und reicht etwa %2, wenn jede Belohnung bei Fälligkeit abgeholt wird.</numerusform>
            <numerusform>Der Fonds bezahlt %1 Schritte und reicht etwa %2, wenn jede Belohnung bei Fälligkeit abgeholt wird.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 year(s)</source>
        <translation>
            <numerusform>%1 Jahr</numerusform>
            <numerusform>%1 Jahre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 day(s)</source>
        <translation>
            <numerusform>%1 Tag</numerusform>
            <numerusform>%1 Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hour(s)</source>
        <translation>
            <numerusform>%1 Stunde</numerusform>
            <numerusform>%1 Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 minute(s)</source>
        <translation>
            <numerusform>%1 Minute</numerusform>
            <numerusform>%1 Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 second(s)</source>
        <translation>
            <numerusform>%1 Sekunde</numerusform>
            <numerusform>%1 Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Its fund of %1, and all that is added, then leaves only as rewards of %2, at most once in %3 s.</source>
        <translation>Ihr Fonds von %1 und alles, was dazukommt, wird dann nur noch als Belohnung von %2 ausgezahlt, höchstens einmal in %3 s.</translation>
    </message>
    <message>
        <source>A step costs about %1 and would earn %2, so no stranger gains by stepping it.</source>
        <translation>Ein Schritt kostet etwa %1 und brächte %2, daher lohnt er sich für niemanden sonst.</translation>
    </message>
    <message>
        <source>Unless gas gets cheaper, the coins are stranded for good.</source>
        <translation>Wird Gas nicht billiger, liegt das Geld für immer fest.</translation>
    </message>
    <message>
        <source>%1 is a contract. It can accept only if it can make calls, as a shared wallet can, and whoever can make it do so gets the world and its fund.</source>
        <translation>%1 ist ein Vertrag. Er kann nur annehmen, wenn er wie eine gemeinsame Wallet Aufrufe ausführen kann, und wer ihn dazu bringen kann, erhält die Welt und ihren Fonds.</translation>
    </message>
    <message>
        <source>The fund is not locked: you can take it back or change the reward.</source>
        <translation>Der Fonds ist nicht gesperrt: Sie können ihn entnehmen oder die Belohnung ändern.</translation>
    </message>
</context>
<context>
    <name>Gestures</name>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>The world changed those cells while you held them, so nothing was moved.</source>
        <translation>Die Welt hat diese Zellen verändert, während Sie sie hielten; daher wurde nichts verschoben.</translation>
    </message>
</context>
<context>
    <name>GridTheme</name>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Age and Trails</source>
        <translation>Alter und Spuren</translation>
    </message>
    <message>
        <source>Christmas</source>
        <translation>Weihnachten</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Abgerundet</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>A ring is about to change, and a cross to vanish</source>
        <translation>Ein Ring ändert sich gleich, ein Kreuz verschwindet</translation>
    </message>
    <message>
        <source>A ring is about to be born, and a cross to die</source>
        <translation>Ein Ring wird gleich geboren, ein Kreuz stirbt</translation>
    </message>
    <message numerus="yes">
        <source>Generation %1 · %2 cell(s)</source>
        <translation>
            <numerusform>Generation %1 · %2 Zelle</numerusform>
            <numerusform>Generation %1 · %2 Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Dark cells are alive, and pale ones are only marks</source>
        <translation>Dunkle Zellen leben, blasse sind nur Markierungen</translation>
    </message>
    <message>
        <source>Gen. %1</source>
        <translation>Gen. %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s)</source>
        <translation>
            <numerusform>%1 Zelle</numerusform>
            <numerusform>%1 Zellen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Challenges</source>
        <translation>Wettbewerbe</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Strategien</translation>
    </message>
    <message>
        <source>None has been deployed yet.</source>
        <translation>Noch wurde keine bereitgestellt.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>New challenge…</source>
        <translation>Neuer Wettbewerb…</translation>
    </message>
    <message>
        <source>Run a tournament</source>
        <translation>Turnier austragen</translation>
    </message>
    <message>
        <source>Add a challenge of each game, played out by the built-in strategies</source>
        <translation>Für jedes Spiel einen Wettbewerb anlegen, den die eingebauten Strategien austragen</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Neuigkeiten</translation>
    </message>
    <message>
        <source>Follow a profile, a challenge or a world, and its news shows here.</source>
        <translation>Folgen Sie einem Profil, einem Wettbewerb oder einer Welt, dann erscheinen hier die Neuigkeiten.</translation>
    </message>
</context>
<context>
    <name>IdentifyTool</name>
    <message>
        <source>Identify</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Stop a run when it has settled</source>
        <translation>Anhalten, sobald Ruhe einkehrt</translation>
    </message>
    <message>
        <source>Identify the selection</source>
        <translation>Auswahl bestimmen</translation>
    </message>
    <message>
        <source>Identify this pattern</source>
        <translation>Dieses Muster bestimmen</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>Was ist das?</translation>
    </message>
    <message>
        <source>A still life, an oscillator, a spaceship, a gun or a puffer, or else how it ends. Select a part to ask about only that.</source>
        <translation>Stillleben, Oszillator, Raumschiff, Kanone oder Puffer – oder sonst, wie es endet. Wählen Sie einen Teil aus, um nur nach diesem zu fragen.</translation>
    </message>
    <message>
        <source>The pattern</source>
        <translation>Das Muster</translation>
    </message>
    <message>
        <source>Copy the apgcode</source>
        <translation>apgcode kopieren</translation>
    </message>
    <message>
        <source>Watch ten times as long</source>
        <translation>Zehnmal so lange beobachten</translation>
    </message>
</context>
<context>
    <name>InsertSheets</name>
    <message>
        <source>Text as Cells</source>
        <translation>Text als Zellen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Picture as Cells</source>
        <translation>Bild als Zellen</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Bilder (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels. What stands out from its background becomes live cells.</source>
        <translation>Das Bild hat %1 × %2 Pixel. Was sich vom Hintergrund abhebt, wird zu lebenden Zellen.</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>Längere Seite</translation>
    </message>
    <message>
        <source>Show shades as densities</source>
        <translation>Graustufen als Dichten zeigen</translation>
    </message>
</context>
<context>
    <name>KeyBinding</name>
    <message>
        <source>Bind a script to a key</source>
        <translation>Skript auf eine Taste legen</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>%1 is in use. Choose another key.</source>
        <translation>%1 ist belegt. Wählen Sie eine andere Taste.</translation>
    </message>
</context>
<context>
    <name>LaunchStore</name>
    <message>
        <source>The last launch&apos;s tabs are from a newer Lifechain, and are left for it.</source>
        <translation>Die Tabs des letzten Starts stammen von einem neueren Lifechain und bleiben für dieses erhalten.</translation>
    </message>
    <message>
        <source>The list of the last launch&apos;s tabs is damaged, so they were not reopened.</source>
        <translation>Die Liste der Tabs des letzten Starts ist beschädigt, daher wurden sie nicht wieder geöffnet.</translation>
    </message>
</context>
<context>
    <name>LearnTool</name>
    <message>
        <source>Learn the rule</source>
        <translation>Regel ermitteln</translation>
    </message>
    <message>
        <source>Drop last</source>
        <translation>Letztes löschen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Add Frames</source>
        <translation>Bilder hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n Bild</numerusform>
            <numerusform>%n Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>No rule fits</source>
        <translation>Keine Regel passt</translation>
    </message>
    <message>
        <source>is the least rule that fits, and %1 the greatest.</source>
        <translation>ist die kleinste passende Regel und %1 die größte.</translation>
    </message>
    <message>
        <source>Which rule was it?</source>
        <translation>Welche Regel war es?</translation>
    </message>
    <message>
        <source>Give two or more generations in a row, and see what they reveal of the rule. Add a frame, step or redraw the pattern, and add the next.</source>
        <translation>Geben Sie zwei oder mehr aufeinanderfolgende Generationen an und sehen Sie, was sie über die Regel verraten. Fügen Sie ein Bild hinzu, gehen Sie einen Schritt weiter oder zeichnen Sie neu, und fügen Sie das nächste hinzu.</translation>
    </message>
    <message>
        <source>The frames</source>
        <translation>Die Bilder</translation>
    </message>
    <message>
        <source>Add this frame</source>
        <translation>Dieses Bild hinzufügen</translation>
    </message>
    <message>
        <source>Now step the pattern once, or draw what comes next, and add that.</source>
        <translation>Gehen Sie nun einen Schritt weiter oder zeichnen Sie, was folgt, und fügen Sie das hinzu.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Run this rule</source>
        <translation>Diese Regel ausführen</translation>
    </message>
    <message>
        <source>Show the cells that disagree</source>
        <translation>Abweichende Zellen zeigen</translation>
    </message>
    <message>
        <source>Open a pattern that tells the rest</source>
        <translation>Muster öffnen, das den Rest klärt</translation>
    </message>
    <message>
        <source>Some cells may be wrong</source>
        <translation>Einige Zellen können falsch sein</translation>
    </message>
</context>
<context>
    <name>LensSheets</name>
    <message>
        <source>Link to Lens</source>
        <translation>Mit Lens verknüpfen</translation>
    </message>
    <message>
        <source>Lens is a social network. Once %1 is linked to your account there, you can post challenges, battles and worlds. To find your accounts, Lens is sent this address.</source>
        <translation>Lens ist ein soziales Netzwerk. Sobald %1 mit Ihrem Konto dort verknüpft ist, können Sie Wettbewerbe, Partien und Welten posten. Um Ihre Konten zu finden, wird diese Adresse an Lens gesendet.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Find my accounts</source>
        <translation>Meine Konten suchen</translation>
    </message>
    <message>
        <source>Choose your Lens account</source>
        <translation>Wählen Sie Ihr Lens-Konto</translation>
    </message>
    <message>
        <source>Anyone can hand you an account, so choose only one that you know. Your key signs a login to Lens, which costs nothing, and then a transaction records the link.</source>
        <translation>Jeder kann Ihnen ein Konto zuschieben. Wählen Sie also nur eines, das Sie kennen. Ihr Schlüssel signiert eine kostenlose Anmeldung bei Lens, danach hält eine Transaktion die Verknüpfung fest.</translation>
    </message>
    <message>
        <source>Lens account</source>
        <translation>Lens-Konto</translation>
    </message>
    <message>
        <source>Log in and link</source>
        <translation>Anmelden und verknüpfen</translation>
    </message>
    <message>
        <source>A world of Life that runs on a chain. Anyone can step it with Lifechain.</source>
        <translation>Eine Life-Welt, die auf einer Chain läuft. Mit Lifechain kann jeder sie einen Schritt weiterbringen.</translation>
    </message>
    <message>
        <source>Enter a strategy in “%1”, a challenge on Lifechain.</source>
        <translation>Treten Sie mit einer Strategie bei „%1“ an, einem Wettbewerb auf Lifechain.</translation>
    </message>
    <message>
        <source>“%1” against “%2” in “%3”: %4.</source>
        <translation>„%1“ gegen „%2“ in „%3“: %4.</translation>
    </message>
    <message>
        <source>Post this on Lens?</source>
        <translation>Auf Lens posten?</translation>
    </message>
    <message>
        <source>Test network</source>
        <translation>Testnetz</translation>
    </message>
    <message>
        <source>The post&apos;s text</source>
        <translation>Der Text des Beitrags</translation>
    </message>
    <message>
        <source>Posted as</source>
        <translation>Gepostet als</translation>
    </message>
    <message>
        <source>The Lens account %1</source>
        <translation>Das Lens-Konto %1</translation>
    </message>
    <message>
        <source>With the link</source>
        <translation>Mit dem Link</translation>
    </message>
    <message>
        <source>It is public, and cannot be taken back. Lens usually pays the fee. If it does not, you are asked first.</source>
        <translation>Der Beitrag ist öffentlich und lässt sich nicht zurücknehmen. Meist zahlt Lens die Gebühr. Andernfalls werden Sie vorher gefragt.</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Posten</translation>
    </message>
</context>
<context>
    <name>ListingText</name>
    <message>
        <source>This chain has no directory yet, so that is deployed too, for everyone.</source>
        <translation>Diese Chain hat noch kein Verzeichnis, daher wird es für alle mit bereitgestellt.</translation>
    </message>
    <message>
        <source>The cost is for all %1 transactions.</source>
        <translation>Die Kosten gelten für alle %1 Transaktionen.</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>%1 benennen</translation>
    </message>
    <message>
        <source>Pay for the directory&apos;s factory</source>
        <translation>Factory des Verzeichnisses bezahlen</translation>
    </message>
    <message>
        <source>Deploy the directory</source>
        <translation>Verzeichnis bereitstellen</translation>
    </message>
    <message>
        <source>List %1</source>
        <translation>%1 eintragen</translation>
    </message>
</context>
<context>
    <name>Measurement</name>
    <message>
        <source>x %1   y %2</source>
        <translation>x %1   y %2</translation>
    </message>
    <message>
        <source>Lanes apart: %1 along ↘, %2 along ↗</source>
        <translation>Bahnen Abstand: %1 entlang ↘, %2 entlang ↗</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Open a link</source>
        <translation>Link öffnen</translation>
    </message>
    <message>
        <source>It shows a world, or something in an arena. It sends nothing.</source>
        <translation>Er zeigt eine Welt oder etwas in einer Arena. Er sendet nichts.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Copied the link.</source>
        <translation>Der Link wurde kopiert.</translation>
    </message>
    <message>
        <source>&amp;Account</source>
        <translation>&amp;Konto</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Paste &amp;Mode</source>
        <translation>Einfüge&amp;modus</translation>
    </message>
    <message>
        <source>&amp;Flip and Turn</source>
        <translation>&amp;Spiegeln und drehen</translation>
    </message>
    <message>
        <source>Tool&amp;s</source>
        <translation>Werk&amp;zeuge</translation>
    </message>
    <message>
        <source>Click, drag</source>
        <translation>Klicken, ziehen</translation>
    </message>
    <message>
        <source>Toggle a cell, draw</source>
        <translation>Zelle umschalten, zeichnen</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Rechts ziehen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Schwenken</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>Um den Zeiger zoomen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Umschalt+Pfeile</translation>
    </message>
    <message>
        <source>Move to a cell</source>
        <translation>Zu einer Zelle gehen</translation>
    </message>
    <message>
        <source>Toggle that cell</source>
        <translation>Diese Zelle umschalten</translation>
    </message>
    <message>
        <source>Ctrl+Shift+arrows</source>
        <translation>Strg+Umschalt+Pfeile</translation>
    </message>
    <message>
        <source>Select from that cell</source>
        <translation>Ab dieser Zelle auswählen</translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation>Alt+Pfeile</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Strg+Ziehen</translation>
    </message>
    <message>
        <source>Duplicate the selection</source>
        <translation>Auswahl duplizieren</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Umschalt+Klick</translation>
    </message>
    <message>
        <source>Paste, and keep holding</source>
        <translation>Einfügen und weiter halten</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel, or return to the grid</source>
        <translation>Abbrechen oder zum Gitter</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Strg+Tab</translation>
    </message>
    <message>
        <source>Go to the next tab</source>
        <translation>Zum nächsten Tab</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>Zum nächsten Bereich</translation>
    </message>
    <message>
        <source>Keys and Pointer</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>About Lifechain</source>
        <translation>Über Lifechain</translation>
    </message>
    <message>
        <source>Lifechain %1

Conway&apos;s Game of Life, on your desk and on Ethereum.
Free software under the MIT licence.</source>
        <translation>Lifechain %1

Conways Spiel des Lebens, auf Ihrem Schreibtisch und auf Ethereum.
Freie Software unter der MIT-Lizenz.

Die deutsche Fassung wurde von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>Start or stop</source>
        <translation>Starten oder anhalten</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Cell &amp;Shape</source>
        <translation>Zell&amp;form</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thema</translation>
    </message>
    <message>
        <source>On the grid</source>
        <translation>Im Gitter</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Clear Selection</source>
        <translation>Auswahl leeren</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>Außerhalb leeren</translation>
    </message>
    <message>
        <source>Copied the selection as %1.</source>
        <translation>Die Auswahl wurde als %1 kopiert.</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>Als %1 kopiert.</translation>
    </message>
    <message>
        <source>States and Histor&amp;y</source>
        <translation>Zustände und Histor&amp;y</translation>
    </message>
    <message>
        <source>Select some cells or paste a pattern first.</source>
        <translation>Wählen Sie zuerst Zellen aus oder fügen Sie ein Muster ein.</translation>
    </message>
    <message>
        <source>&amp;No Symmetry</source>
        <translation>&amp;Keine Symmetrie</translation>
    </message>
    <message>
        <source>Mirror &amp;Left and Right</source>
        <translation>&amp;Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror &amp;Top and Bottom</source>
        <translation>&amp;Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Mirror &amp;Both Ways</source>
        <translation>In &amp;beide Richtungen spiegeln</translation>
    </message>
    <message>
        <source>Mirror in &amp;One Diagonal</source>
        <translation>An &amp;einer Diagonale spiegeln</translation>
    </message>
    <message>
        <source>Mirror in Both &amp;Diagonals</source>
        <translation>An beiden &amp;Diagonalen spiegeln</translation>
    </message>
    <message>
        <source>Repeat at a &amp;Half Turn</source>
        <translation>Nach einer &amp;halben Drehung wiederholen</translation>
    </message>
    <message>
        <source>Repeat at Each &amp;Quarter Turn</source>
        <translation>Nach jeder &amp;Vierteldrehung wiederholen</translation>
    </message>
    <message>
        <source>&amp;All Eight Symmetries</source>
        <translation>&amp;Alle acht Symmetrien</translation>
    </message>
    <message>
        <source>&amp;Live Outcome</source>
        <translation>Vorschau des &amp;Ergebnisses</translation>
    </message>
    <message>
        <source>&amp;Symmetry</source>
        <translation>&amp;Symmetrie</translation>
    </message>
    <message>
        <source>Copied as a post that opens in this view.</source>
        <translation>Als Beitrag kopiert, der sich in dieser Ansicht öffnet.</translation>
    </message>
    <message>
        <source>Fill and C&amp;lear</source>
        <translation>Füllen und &amp;leeren</translation>
    </message>
    <message>
        <source>Change This Label…</source>
        <translation>Diese Beschriftung ändern…</translation>
    </message>
    <message>
        <source>Add a Label Here…</source>
        <translation>Hier beschriften…</translation>
    </message>
    <message>
        <source>Remove This Label</source>
        <translation>Diese Beschriftung entfernen</translation>
    </message>
    <message>
        <source>Remove This Arrow</source>
        <translation>Diesen Pfeil entfernen</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Show a menu</source>
        <translation>Ein Menü zeigen</translation>
    </message>
    <message>
        <source>Shift+D</source>
        <translation>Umschalt+D</translation>
    </message>
    <message>
        <source>Leap as far as the speed does</source>
        <translation>So weit springen wie die Geschwindigkeit</translation>
    </message>
    <message>
        <source>S&amp;tep by %1</source>
        <translation>Schri&amp;tt um %1</translation>
    </message>
    <message>
        <source>Lea&amp;p by %1</source>
        <translation>S&amp;prung um %1</translation>
    </message>
    <message>
        <source>T&amp;his World</source>
        <translation>Di&amp;ese Welt</translation>
    </message>
    <message>
        <source>&amp;Discuss It</source>
        <translation>Besp&amp;rechen</translation>
    </message>
</context>
<context>
    <name>NetworkName</name>
    <message>
        <source>Local devnet</source>
        <translation>Lokales Devnet</translation>
    </message>
    <message>
        <source>Local fork</source>
        <translation>Lokaler Fork</translation>
    </message>
    <message>
        <source>Local node</source>
        <translation>Lokaler Knoten</translation>
    </message>
    <message>
        <source>Chain %1</source>
        <translation>Chain %1</translation>
    </message>
    <message>
        <source>Fork of %1</source>
        <translation>Fork von %1</translation>
    </message>
</context>
<context>
    <name>NextStateText</name>
    <message>
        <source>underpopulation</source>
        <translation>Einsamkeit</translation>
    </message>
    <message>
        <source>overpopulation</source>
        <translation>Überbevölkerung</translation>
    </message>
    <message>
        <source>Fades away</source>
        <translation>Verblasst ganz</translation>
    </message>
    <message>
        <source>Fades: state %1 becomes %2</source>
        <translation>Verblasst: Zustand %1 wird zu %2</translation>
    </message>
    <message numerus="yes">
        <source>%n neighbour(s)</source>
        <translation>
            <numerusform>%n Nachbar</numerusform>
            <numerusform>%n Nachbarn</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, arranged as %2</source>
        <translation>%1, angeordnet als %2</translation>
    </message>
    <message>
        <source>%1, in this arrangement</source>
        <translation>%1, in dieser Anordnung</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Survives: %1</source>
        <translation>Überlebt: %1</translation>
    </message>
    <message>
        <source>Dies: %1</source>
        <translation>Stirbt: %1</translation>
    </message>
    <message>
        <source>Is born: %1</source>
        <translation>Wird geboren: %1</translation>
    </message>
    <message>
        <source>Stays dead: %1</source>
        <translation>Bleibt tot: %1</translation>
    </message>
    <message>
        <source>A dying cell fades whatever its neighbours are.</source>
        <translation>Eine sterbende Zelle verblasst unabhängig von ihren Nachbarn.</translation>
    </message>
    <message>
        <source>%1 Under B0, “live” is what differs from the background.</source>
        <translation>%1 Unter B0 ist „lebend“, was sich vom Hintergrund unterscheidet.</translation>
    </message>
    <message>
        <source>The rule is missing</source>
        <translation>Die Regel fehlt</translation>
    </message>
    <message>
        <source>Stays in state %1</source>
        <translation>Bleibt im Zustand %1</translation>
    </message>
    <message>
        <source>State %1 becomes %2</source>
        <translation>Zustand %1 wird zu %2</translation>
    </message>
    <message>
        <source>a sum of %1</source>
        <translation>Summe %1</translation>
    </message>
    <message>
        <source>This rule has no table whose line could be shown.</source>
        <translation>Diese Regel hat keine Tabelle, deren Zeile sich zeigen ließe.</translation>
    </message>
    <message>
        <source>No line of the table matches, so the cell stays as it is.</source>
        <translation>Keine Zeile der Tabelle passt, also bleibt die Zelle, wie sie ist.</translation>
    </message>
    <message>
        <source>Line %1 of %2: %3</source>
        <translation>Zeile %1 von %2: %3</translation>
    </message>
    <message>
        <source>A wall or another fixed cell overrules the base rule here.</source>
        <translation>Eine Wand oder eine andere feste Zelle geht hier der Grundregel vor.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n live neighbour(s).</source>
        <translation>
            <numerusform>Sie hat %n lebenden Nachbarn.</numerusform>
            <numerusform>Sie hat %n lebende Nachbarn.</numerusform>
        </translation>
    </message>
    <message>
        <source>It scores %1, and copies a neighbour who scores %2.</source>
        <translation>Sie erzielt %1 und ahmt einen Nachbarn nach, der %2 erzielt.</translation>
    </message>
    <message>
        <source>It scores %1, and no neighbour scores more.</source>
        <translation>Sie erzielt %1, und kein Nachbar erzielt mehr.</translation>
    </message>
</context>
<context>
    <name>OrderRows</name>
    <message>
        <source>There was nothing to send.</source>
        <translation>Es gab nichts zu senden.</translation>
    </message>
    <message>
        <source>The connection ended. It is looked for at the next one.</source>
        <translation>Die Verbindung endete. Bei der nächsten wird nach ihr gesucht.</translation>
    </message>
    <message>
        <source>The connection ended before its turn.</source>
        <translation>Die Verbindung endete, bevor sie an der Reihe war.</translation>
    </message>
</context>
<context>
    <name>PatternTimeline</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>Schritt läuft</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Going back</source>
        <translation>Geht zurück</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>Gehe zu Generation</translation>
    </message>
    <message>
        <source>The timeline begins at generation %1.</source>
        <translation>Die Zeitleiste beginnt mit Generation %1.</translation>
    </message>
    <message>
        <source>Going to the last edit</source>
        <translation>Wechsel zur letzten Änderung</translation>
    </message>
    <message>
        <source>Going to generation %1</source>
        <translation>Unterwegs zu Generation %1</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>Four cells, each with three neighbours. Nothing turns up more often in the ash of a random soup.</source>
        <translation>Vier Zellen mit je drei Nachbarn. Nichts findet sich häufiger in der Asche einer zufälligen Suppe.</translation>
    </message>
    <message>
        <source>A ring of six cells, and the commonest still life after the block.</source>
        <translation>Der Bienenstock: ein Ring aus sechs Zellen und nach dem Block das häufigste Stillleben.</translation>
    </message>
    <message>
        <source>A lopsided ring of seven cells that most large soups leave behind.</source>
        <translation>Der Laib: ein schiefer Ring aus sieben Zellen, den die meisten großen Suppen hinterlassen.</translation>
    </message>
    <message>
        <source>The one still life that has exactly five cells.</source>
        <translation>Das Boot: das einzige Stillleben mit genau fünf Zellen.</translation>
    </message>
    <message>
        <source>Four cells round an empty middle. Add a corner and it is a boat.</source>
        <translation>Die Wanne: vier Zellen um eine leere Mitte. Mit einer Ecke mehr ist es ein Boot.</translation>
    </message>
    <message>
        <source>A boat with both corners filled. Despite its name it goes nowhere.</source>
        <translation>Das Schiff: ein Boot mit zwei gefüllten Ecken. Trotz seines Namens fährt es nirgendwohin.</translation>
    </message>
    <message>
        <source>Eight cells in a ring, each holding on to two others.</source>
        <translation>Der Teich: acht Zellen im Ring, von denen sich jede an zwei anderen festhält.</translation>
    </message>
    <message>
        <source>A boat stretched by one step. It can be stretched to any length.</source>
        <translation>Ein um einen Schritt gestrecktes Boot. Es lässt sich beliebig verlängern.</translation>
    </message>
    <message>
        <source>A tub stretched along its diagonal.</source>
        <translation>Eine entlang der Diagonale gestreckte Wanne.</translation>
    </message>
    <message>
        <source>A tub stretched twice.</source>
        <translation>Eine zweimal gestreckte Wanne.</translation>
    </message>
    <message>
        <source>A ship stretched along its diagonal.</source>
        <translation>Ein entlang der Diagonale gestrecktes Schiff.</translation>
    </message>
    <message>
        <source>A slanted ring of eight, much rarer than the pond.</source>
        <translation>Ein schräger Achterring, viel seltener als der Teich.</translation>
    </message>
    <message>
        <source>A hook that swallows a well-aimed glider and mends itself. Machines use it to tidy up.</source>
        <translation>Der Fresser: ein Haken, der einen gut gezielten Gleiter schluckt und sich selbst heilt. Maschinen räumen mit ihm auf.</translation>
    </message>
    <message>
        <source>A larger eater, which accepts gliders on four neighbouring lanes.</source>
        <translation>Ein größerer Fresser, der Gleiter auf vier benachbarten Bahnen annimmt.</translation>
    </message>
    <message>
        <source>Six cells in a strip two rows high.</source>
        <translation>Die Schlange: sechs Zellen in einem zwei Reihen hohen Streifen.</translation>
    </message>
    <message>
        <source>Two corners that never touch, yet each stops the other from growing into a block.</source>
        <translation>Zwei Ecken, die sich nie berühren und doch einander hindern, zum Block zu werden.</translation>
    </message>
    <message>
        <source>Two ships, joined bow to bow.</source>
        <translation>Zwei Schiffe, Bug an Bug.</translation>
    </message>
    <message>
        <source>Two boats, joined bow to bow.</source>
        <translation>Zwei Boote, Bug an Bug.</translation>
    </message>
    <message>
        <source>Two ponds that rest against each other.</source>
        <translation>Zwei Teiche, die aneinanderlehnen.</translation>
    </message>
    <message>
        <source>Fourteen cells that look the same upside down.</source>
        <translation>Vierzehn Zellen, die auf dem Kopf genauso aussehen.</translation>
    </message>
    <message>
        <source>Two hooks on one stem, named after the symbol from calculus.</source>
        <translation>Zwei Haken an einem Stiel, benannt nach dem Integralzeichen.</translation>
    </message>
    <message>
        <source>Eight cells, named after an Irish walking stick.</source>
        <translation>Acht Zellen, benannt nach einem irischen Spazierstock.</translation>
    </message>
    <message>
        <source>A diagonal line with a hook at each end to keep it from fraying.</source>
        <translation>Eine Diagonale mit einem Haken an jedem Ende, damit sie nicht ausfranst.</translation>
    </message>
    <message>
        <source>Nine cells with a crown and a brim.</source>
        <translation>Neun Zellen mit Krone und Krempe.</translation>
    </message>
    <message>
        <source>Fourteen cells curled into a letter.</source>
        <translation>Vierzehn Zellen, zu einem Buchstaben gekrümmt.</translation>
    </message>
    <message>
        <source>A beehive with a wall on either side.</source>
        <translation>Ein Bienenstock mit einer Wand auf jeder Seite.</translation>
    </message>
    <message>
        <source>A short stem that forks into two hooks.</source>
        <translation>Ein kurzer Stiel, der sich in zwei Haken gabelt.</translation>
    </message>
    <message>
        <source>Four hooks set round a centre, so that a quarter turn changes nothing.</source>
        <translation>Vier Haken um eine Mitte, sodass eine Vierteldrehung nichts ändert.</translation>
    </message>
    <message>
        <source>A face with two round ears.</source>
        <translation>Ein Gesicht mit zwei runden Ohren.</translation>
    </message>
    <message>
        <source>Fifty-six cells laid out like a motorway junction.</source>
        <translation>Sechsundfünfzig Zellen, angelegt wie ein Autobahnkreuz.</translation>
    </message>
    <message>
        <source>Three in a row, lying down and standing up by turns. No oscillator is smaller.</source>
        <translation>Drei in einer Reihe, die abwechselnd liegen und stehen. Kein Oszillator ist kleiner.</translation>
    </message>
    <message>
        <source>Two rows of three that puff apart and snap together again.</source>
        <translation>Die Kröte: zwei Dreierreihen, die sich aufblähen und wieder zusammenschnappen.</translation>
    </message>
    <message>
        <source>Two blocks corner to corner. The cells where they meet flash on and off.</source>
        <translation>Das Leuchtfeuer: zwei Blöcke, Ecke an Ecke. Wo sie sich treffen, blinken die Zellen.</translation>
    </message>
    <message>
        <source>Large, symmetric, and yet common enough to appear by chance.</source>
        <translation>Groß, symmetrisch und doch häufig genug, um zufällig zu entstehen.</translation>
    </message>
    <message>
        <source>Six cells that seem to tick round.</source>
        <translation>Die Uhr: sechs Zellen, die im Kreis zu ticken scheinen.</translation>
    </message>
    <message>
        <source>The shortest of the barber&apos;s poles, whose stripes seem to travel along them.</source>
        <translation>Der kürzeste der Barbierstäbe, deren Streifen an ihnen entlangzuwandern scheinen.</translation>
    </message>
    <message>
        <source>Every one of its cells dies in every generation, and still it lives on.</source>
        <translation>Jede seiner Zellen stirbt in jeder Generation, und doch lebt er weiter.</translation>
    </message>
    <message>
        <source>A small oscillator that serves up a spark on each round.</source>
        <translation>Ein kleiner Oszillator, der in jeder Runde einen Funken serviert.</translation>
    </message>
    <message>
        <source>A loaf with something restless spread on it.</source>
        <translation>Ein Laib mit einem unruhigen Aufstrich.</translation>
    </message>
    <message>
        <source>The outline of a cross, which swells and shrinks.</source>
        <translation>Der Umriss eines Kreuzes, der anschwillt und schrumpft.</translation>
    </message>
    <message>
        <source>The parts of a pulsar, arranged on a grander scale.</source>
        <translation>Die Teile eines Pulsars, in größerem Maßstab angeordnet.</translation>
    </message>
    <message>
        <source>Something grows on the corner of a loaf, dies back and grows again.</source>
        <translation>Etwas wächst an der Ecke eines Laibs, stirbt ab und wächst wieder.</translation>
    </message>
    <message>
        <source>Twelve cells that turn themselves about in four generations.</source>
        <translation>Zwölf Zellen, die sich in vier Generationen umwenden.</translation>
    </message>
    <message>
        <source>Three cells spin inside a box that four blocks hold together.</source>
        <translation>Drei Zellen kreisen in einem Kasten, den vier Blöcke zusammenhalten.</translation>
    </message>
    <message>
        <source>A ring that breathes in and out. It was the first to be found with period 5.</source>
        <translation>Ein Ring, der ein- und ausatmet. Er wurde als erster mit Periode 5 gefunden.</translation>
    </message>
    <message>
        <source>A little vent that lets off a puff of sparks.</source>
        <translation>Ein kleiner Schlot, der ein Wölkchen Funken ausstößt.</translation>
    </message>
    <message>
        <source>Two blocks nibble at a shape that always grows back.</source>
        <translation>Zwei Blöcke knabbern an einer Form, die immer nachwächst.</translation>
    </message>
    <message>
        <source>A round shell with a busy inside.</source>
        <translation>Eine runde Schale mit geschäftigem Innenleben.</translation>
    </message>
    <message>
        <source>A few cells flicker inside a casing that never moves.</source>
        <translation>Ein paar Zellen flackern in einem Gehäuse, das sich nie rührt.</translation>
    </message>
    <message>
        <source>In one phase it is two solid squares, corner to corner.</source>
        <translation>In einer Phase besteht sie aus zwei vollen Quadraten, Ecke an Ecke.</translation>
    </message>
    <message>
        <source>Four arms wind and unwind like those of a spiral galaxy.</source>
        <translation>Vier Arme wickeln sich auf und ab wie die einer Spiralgalaxie.</translation>
    </message>
    <message>
        <source>Four eaters keep a row of cells from getting out of hand.</source>
        <translation>Vier Fresser halten eine Zellenreihe im Zaum.</translation>
    </message>
    <message>
        <source>Four eaters pass a dish round the table.</source>
        <translation>Vier Fresser reichen eine Schüssel um den Tisch.</translation>
    </message>
    <message>
        <source>It turns upside down every seven generations.</source>
        <translation>Er stellt sich alle sieben Generationen auf den Kopf.</translation>
    </message>
    <message>
        <source>Draw ten cells in a row, and this is what they become.</source>
        <translation>Zeichnen Sie zehn Zellen in einer Reihe, und dies wird daraus.</translation>
    </message>
    <message>
        <source>Small as it is, it went unnoticed for 46 years.</source>
        <translation>So klein er ist, blieb er doch 46 Jahre unbemerkt.</translation>
    </message>
    <message>
        <source>Four arms that swirl round an empty middle.</source>
        <translation>Vier Arme, die um eine leere Mitte wirbeln.</translation>
    </message>
    <message>
        <source>The queen flies to and fro, and two blocks eat the beehives that she lays. Two queens make a gun.</source>
        <translation>Die Bienenkönigin fliegt hin und her, und zwei Blöcke fressen die Bienenstöcke, die sie ablegt. Zwei Königinnen ergeben eine Kanone.</translation>
    </message>
    <message>
        <source>A pi-heptomino is turned round and round by the still lifes that fence it in.</source>
        <translation>Ein Pi-Heptomino wird von den Stillleben, die es einzäunen, immer wieder gedreht.</translation>
    </message>
    <message>
        <source>The first oscillator to be found with period 37.</source>
        <translation>Der erste Oszillator, der mit Periode 37 gefunden wurde.</translation>
    </message>
    <message>
        <source>Two B-heptominoes fly side by side between blocks. Many guns are built on it.</source>
        <translation>Zwei B-Heptominos fliegen Seite an Seite zwischen Blöcken. Viele Kanonen bauen darauf auf.</translation>
    </message>
    <message>
        <source>A relative of the twin bees whose round trip takes exactly a hundred generations.</source>
        <translation>Ein Verwandter der Zwillingsbienen, dessen Rundreise genau hundert Generationen dauert.</translation>
    </message>
    <message>
        <source>Four bursts chase each other round, with no still life to hold them in.</source>
        <translation>Vier Ausbrüche jagen einander im Kreis, ohne dass ein Stillleben sie hält.</translation>
    </message>
    <message>
        <source>A long, stormy cycle in a pen made of four blocks.</source>
        <translation>Ein langer, stürmischer Zyklus in einem Pferch aus vier Blöcken.</translation>
    </message>
    <message>
        <source>A kaleidoscope. Try it in the Age and Trails theme.</source>
        <translation>Ein Kaleidoskop. Probieren Sie es im Thema „Alter und Spuren“.</translation>
    </message>
    <message>
        <source>Five cells that walk across the plane. Streams of them carry the signals in Life&apos;s machines.</source>
        <translation>Der Gleiter: fünf Zellen, die über die Ebene wandern. Ströme von ihnen tragen die Signale in den Maschinen von Life.</translation>
    </message>
    <message>
        <source>The smallest ship that flies straight, at twice the glider&apos;s pace. Also called LWSS.</source>
        <translation>Das leichte Raumschiff: das kleinste, das geradeaus fliegt, doppelt so schnell wie der Gleiter. Auch LWSS genannt.</translation>
    </message>
    <message>
        <source>One cell longer than the lightweight, and just as fast. Also called MWSS.</source>
        <translation>Das mittlere Raumschiff: eine Zelle länger als das leichte und ebenso schnell. Auch MWSS genannt.</translation>
    </message>
    <message>
        <source>The longest of the three; any longer and it would need an escort. Also called HWSS.</source>
        <translation>Das schwere Raumschiff: das längste der drei; noch länger, und es bräuchte Geleit. Auch HWSS genannt.</translation>
    </message>
    <message>
        <source>In no hurry at all, it pushes a loaf along in front.</source>
        <translation>Ganz ohne Eile schiebt es einen Laib vor sich her.</translation>
    </message>
    <message>
        <source>Slow and small, and overlooked for decades.</source>
        <translation>Langsam, klein und jahrzehntelang übersehen.</translation>
    </message>
    <message>
        <source>A copperhead that tows a shower of sparks.</source>
        <translation>Ein Copperhead, der einen Funkenregen hinter sich herzieht.</translation>
    </message>
    <message>
        <source>It covers two cells in seven generations, as a weekend covers two days in seven.</source>
        <translation>Es schafft zwei Zellen in sieben Generationen, wie ein Wochenende zwei von sieben Tagen umfasst.</translation>
    </message>
    <message>
        <source>An arrowhead that flies point first.</source>
        <translation>Eine Pfeilspitze, die mit der Spitze voran fliegt.</translation>
    </message>
    <message>
        <source>A rounded shell with paddling feet.</source>
        <translation>Ein runder Panzer mit paddelnden Füßen.</translation>
    </message>
    <message>
        <source>Two wrinkled halves that travel together.</source>
        <translation>Zwei runzlige Hälften, die gemeinsam reisen.</translation>
    </message>
    <message>
        <source>Its name is its description: 25 cells, period 3, one cell along and none sideways.</source>
        <translation>Sein Name ist seine Beschreibung: 25 Zellen, Periode 3, eine Zelle vorwärts und keine seitwärts.</translation>
    </message>
    <message>
        <source>Thirty cells without any symmetry, at an unusual speed.</source>
        <translation>Dreißig Zellen ohne jede Symmetrie, mit ungewöhnlichem Tempo.</translation>
    </message>
    <message>
        <source>Wide and low, it creeps along on many legs.</source>
        <translation>Breit und flach kriecht es auf vielen Beinen dahin.</translation>
    </message>
    <message>
        <source>The first ship to be found that takes five generations over one cell.</source>
        <translation>Das erste gefundene Schiff, das für eine Zelle fünf Generationen braucht.</translation>
    </message>
    <message>
        <source>The first ship to be found that takes six generations over one cell.</source>
        <translation>Das erste gefundene Schiff, das für eine Zelle sechs Generationen braucht.</translation>
    </message>
    <message>
        <source>It came out of a search for ships in which no cell has more than six neighbours.</source>
        <translation>Es stammt aus einer Suche nach Schiffen, in denen keine Zelle mehr als sechs Nachbarn hat.</translation>
    </message>
    <message>
        <source>Two lightweight spaceships tow a flame that flares and dies down.</source>
        <translation>Zwei leichte Raumschiffe schleppen eine Flamme, die auflodert und abklingt.</translation>
    </message>
    <message>
        <source>Its flickering tail can be coaxed into leaving a trail.</source>
        <translation>Sein flackernder Schwanz lässt sich dazu bringen, eine Spur zu hinterlassen.</translation>
    </message>
    <message>
        <source>A broad front end that can be given many different tails.</source>
        <translation>Eine breite Front, an die viele verschiedene Schwänze passen.</translation>
    </message>
    <message>
        <source>A puffer with one more escort, which clears up all its litter.</source>
        <translation>Ein Puffer mit einem zusätzlichen Begleiter, der all seinen Abfall wegräumt.</translation>
    </message>
    <message>
        <source>It scuttles along the diagonal at the glider&apos;s own speed.</source>
        <translation>Es krabbelt im Tempo des Gleiters die Diagonale entlang.</translation>
    </message>
    <message>
        <source>A glider for a head, with a neck and wings in tow.</source>
        <translation>Ein Gleiter als Kopf, Hals und Flügel im Schlepptau.</translation>
    </message>
    <message>
        <source>A diagonal ship named after the constellation.</source>
        <translation>Ein diagonales Schiff, benannt nach dem Sternbild.</translation>
    </message>
    <message>
        <source>For nineteen years the glider was the only known diagonal ship. This was the second.</source>
        <translation>Neunzehn Jahre lang war der Gleiter das einzige bekannte diagonale Schiff. Dies war das zweite.</translation>
    </message>
    <message>
        <source>A diagonal ship that a glider would slowly overtake.</source>
        <translation>Ein diagonales Schiff, das ein Gleiter langsam überholen würde.</translation>
    </message>
    <message>
        <source>The first diagonal ship to be found with period 6.</source>
        <translation>Das erste diagonale Schiff, das mit Periode 6 gefunden wurde.</translation>
    </message>
    <message>
        <source>Two switch engines, each of which burns up the other&apos;s debris.</source>
        <translation>Zwei Switch Engines, von denen jede die Trümmer der anderen verbrennt.</translation>
    </message>
    <message>
        <source>It moves like a knight in chess: two cells one way and one the other.</source>
        <translation>Es zieht wie ein Springer im Schach: zwei Zellen in die eine Richtung und eine in die andere.</translation>
    </message>
    <message>
        <source>Two queen bees collide and make a glider, over and over. It was the first proof that a pattern can grow for ever.</source>
        <translation>Gospers Gleiterkanone: Zwei Bienenköniginnen stoßen immer wieder zusammen und erzeugen einen Gleiter. Sie war der erste Beweis, dass ein Muster für immer wachsen kann.</translation>
    </message>
    <message>
        <source>Blocks bounce a Herschel back and forth. It has as few cells as Gosper&apos;s gun, and took 45 years longer to find.</source>
        <translation>Blöcke werfen einen Herschel hin und her. Sie hat so wenige Zellen wie Gospers Kanone und wurde erst 45 Jahre später gefunden.</translation>
    </message>
    <message>
        <source>Two twin bees shuttles meet head on, and gliders come of it.</source>
        <translation>Zwei Zwillingsbienen-Pendel treffen frontal aufeinander, und dabei entstehen Gleiter.</translation>
    </message>
    <message>
        <source>The second kind of gun to be found: twin bees that meet at a right angle.</source>
        <translation>Die zweite gefundene Art von Kanone: Zwillingsbienen, die sich im rechten Winkel treffen.</translation>
    </message>
    <message>
        <source>It has two barrels, and fires in opposite directions.</source>
        <translation>Sie hat zwei Läufe und feuert in entgegengesetzte Richtungen.</translation>
    </message>
    <message>
        <source>Queen bees again, arranged to fire half as often.</source>
        <translation>Wieder Bienenköniginnen, so angeordnet, dass sie halb so oft feuern.</translation>
    </message>
    <message>
        <source>A B-heptomino goes to and fro, and drops a glider every 52 generations.</source>
        <translation>Ein B-Heptomino pendelt hin und her und wirft alle 52 Generationen einen Gleiter ab.</translation>
    </message>
    <message>
        <source>Rapid fire takes a great deal of machinery.</source>
        <translation>Schnellfeuer braucht eine Menge Maschinerie.</translation>
    </message>
    <message>
        <source>Two copies of one oscillator rub sparks together.</source>
        <translation>Zwei Exemplare eines Oszillators reiben ihre Funken aneinander.</translation>
    </message>
    <message>
        <source>A small reaction, kept going by the large oscillators around it.</source>
        <translation>Eine kleine Reaktion, in Gang gehalten von den großen Oszillatoren ringsum.</translation>
    </message>
    <message>
        <source>Each new period of gun is a puzzle of its own, and this one lasted until 2018.</source>
        <translation>Jede neue Kanonenperiode ist ein eigenes Rätsel, und dieses hielt bis 2018.</translation>
    </message>
    <message>
        <source>Several oscillators keep time together to make each glider.</source>
        <translation>Mehrere Oszillatoren halten gemeinsam den Takt, um jeden Gleiter zu erzeugen.</translation>
    </message>
    <message>
        <source>Not every gun fires gliders. This one launches middleweight spaceships.</source>
        <translation>Nicht jede Kanone feuert Gleiter. Diese startet mittlere Raumschiffe.</translation>
    </message>
    <message>
        <source>One of the rarer guns whose period is odd.</source>
        <translation>Eine der selteneren Kanonen mit ungerader Periode.</translation>
    </message>
    <message>
        <source>A gun with two barrels, built on the twin bees.</source>
        <translation>Eine Kanone mit zwei Läufen, aufgebaut auf den Zwillingsbienen.</translation>
    </message>
    <message>
        <source>A burst rattles about among still lifes, which mend themselves each time.</source>
        <translation>Ein Ausbruch rasselt zwischen Stillleben umher, die sich jedes Mal selbst heilen.</translation>
    </message>
    <message>
        <source>The first puffer to be found: a ship that leaves its smoke behind.</source>
        <translation>Der erste gefundene Puffer: ein Schiff, das seinen Rauch zurücklässt.</translation>
    </message>
    <message>
        <source>A B-heptomino between two escorts. Its smoke takes thousands of generations to fall into a rhythm.</source>
        <translation>Ein B-Heptomino zwischen zwei Begleitern. Sein Rauch findet erst nach Tausenden Generationen einen Rhythmus.</translation>
    </message>
    <message>
        <source>It lays a neat row of blinkers.</source>
        <translation>Er legt eine ordentliche Reihe von Blinkern.</translation>
    </message>
    <message>
        <source>Two escorts coax a row of blinkers out of the ship between them.</source>
        <translation>Zwei Begleiter entlocken dem Schiff in ihrer Mitte eine Reihe von Blinkern.</translation>
    </message>
    <message>
        <source>A small engine that needs no escort, and paves its way with blocks.</source>
        <translation>Ein kleiner Antrieb, der kein Geleit braucht und seinen Weg mit Blöcken pflastert.</translation>
    </message>
    <message>
        <source>A rake is a puffer whose smoke flies. This one throws gliders forwards.</source>
        <translation>Ein Rechen ist ein Puffer, dessen Rauch fliegt. Dieser wirft Gleiter nach vorn.</translation>
    </message>
    <message>
        <source>The space rake, adjusted to throw its gliders behind it.</source>
        <translation>Der Space Rake, so eingestellt, dass er seine Gleiter hinter sich wirft.</translation>
    </message>
    <message>
        <source>A gun on the move, which fires backwards every eight generations.</source>
        <translation>Eine Kanone in Bewegung, die alle acht Generationen nach hinten feuert.</translation>
    </message>
    <message>
        <source>Its escorts turn the engine&apos;s sparks into gliders.</source>
        <translation>Seine Begleiter verwandeln die Funken des Antriebs in Gleiter.</translation>
    </message>
    <message>
        <source>It crawls along the diagonal and leaves only blocks. It sometimes crawls out of a random soup.</source>
        <translation>Sie kriecht die Diagonale entlang und hinterlässt nur Blöcke. Manchmal kriecht sie aus einer zufälligen Suppe.</translation>
    </message>
    <message>
        <source>It leaves a trail of ash, and sends gliders on ahead.</source>
        <translation>Sie hinterlässt eine Aschespur und schickt Gleiter voraus.</translation>
    </message>
    <message>
        <source>Two switch engines, whose debris comes out two by two.</source>
        <translation>Zwei Switch Engines, deren Trümmer paarweise herauskommen.</translation>
    </message>
    <message>
        <source>It flies fast, but seldom drops anything.</source>
        <translation>Er fliegt schnell, lässt aber selten etwas fallen.</translation>
    </message>
    <message>
        <source>Ten cells that turn into a switch engine. No fewer can grow for ever.</source>
        <translation>Zehn Zellen, die zu einer Switch Engine werden. Weniger können nicht für immer wachsen.</translation>
    </message>
    <message>
        <source>Endless growth from a square five cells wide.</source>
        <translation>Endloses Wachstum aus einem fünf Zellen breiten Quadrat.</translation>
    </message>
    <message>
        <source>Five cells that boil for over a thousand generations, and send six gliders away.</source>
        <translation>Fünf Zellen, die über tausend Generationen brodeln und sechs Gleiter fortschicken.</translation>
    </message>
    <message>
        <source>Seven cells that grow into a mighty oak.</source>
        <translation>Die Eichel: sieben Zellen, die zu einer mächtigen Eiche wachsen.</translation>
    </message>
    <message>
        <source>It struggles on and on, and then leaves nothing at all.</source>
        <translation>Es kämpft und kämpft und hinterlässt dann gar nichts.</translation>
    </message>
    <message>
        <source>It lunges forwards as it burns, which makes it the engine of many puffers and guns.</source>
        <translation>Es stürzt im Brennen vorwärts und treibt darum viele Puffer und Kanonen an.</translation>
    </message>
    <message>
        <source>A common little arch that blooms symmetrically.</source>
        <translation>Ein häufiger kleiner Bogen, der symmetrisch aufblüht.</translation>
    </message>
    <message>
        <source>Still lifes can steer it along a track, so it carries signals in many machines.</source>
        <translation>Stillleben können ihn über eine Bahn lenken, daher trägt er in vielen Maschinen Signale.</translation>
    </message>
    <message>
        <source>Six cells that end as three blocks and a blinker.</source>
        <translation>Sechs Zellen, die als drei Blöcke und ein Blinker enden.</translation>
    </message>
    <message>
        <source>Two rows of three that spread their wings.</source>
        <translation>Zwei Dreierreihen, die ihre Flügel ausbreiten.</translation>
    </message>
    <message>
        <source>Count them as they leave: there are twelve.</source>
        <translation>Zählen Sie sie beim Abflug: Es sind zwölf.</translation>
    </message>
    <message>
        <source>It copies itself along the diagonal until its own smoke catches up with it.</source>
        <translation>Sie kopiert sich entlang der Diagonale, bis ihr eigener Rauch sie einholt.</translation>
    </message>
    <message>
        <source>Latin for “much in little”.</source>
        <translation>Lateinisch für „viel im Kleinen“.</translation>
    </message>
    <message>
        <source>Eight cells, named after how long they last.</source>
        <translation>Acht Zellen, benannt nach ihrer Lebensdauer.</translation>
    </message>
    <message>
        <source>Nine cells that multiply as their name suggests.</source>
        <translation>Neun Zellen, die sich vermehren wie die Kaninchen.</translation>
    </message>
    <message>
        <source>It joins the story of the rabbits, and lasts one generation longer.</source>
        <translation>Es mündet in die Geschichte der Rabbits und dauert eine Generation länger.</translation>
    </message>
    <message>
        <source>Thirteen cells. Raise the speed, or press T to keep it all in view.</source>
        <translation>Dreizehn Zellen. Erhöhen Sie das Tempo oder drücken Sie T, um alles im Blick zu behalten.</translation>
    </message>
    <message>
        <source>Two small sparks, and nearly thirty thousand generations of consequences.</source>
        <translation>Zwei kleine Funken und fast dreißigtausend Generationen an Folgen.</translation>
    </message>
    <message>
        <source>In HighLife, six neighbours also give birth. These twelve cells then copy themselves along the diagonal.</source>
        <translation>In HighLife führen auch sechs Nachbarn zur Geburt. Diese zwölf Zellen kopieren sich dann entlang der Diagonale.</translation>
    </message>
    <message>
        <source>A replicator that a blinker keeps in check, so that it travels instead of spreading.</source>
        <translation>Ein Replikator, den ein Blinker in Schach hält, sodass er reist, statt sich auszubreiten.</translation>
    </message>
    <message>
        <source>A slow diagonal ship of the rule 2×2.</source>
        <translation>Ein langsames diagonales Schiff der Regel 2×2.</translation>
    </message>
    <message>
        <source>Five cells that drift along the diagonal in Morley&apos;s rule.</source>
        <translation>Fünf Zellen, die in Morleys Regel die Diagonale entlangtreiben.</translation>
    </message>
    <message>
        <source>In Morley&apos;s rule this puffer often arises by chance.</source>
        <translation>In Morleys Regel entsteht dieser Puffer oft zufällig.</translation>
    </message>
    <message>
        <source>In Seeds no cell survives, yet this shape is reborn one cell further on: the speed of light.</source>
        <translation>In Seeds überlebt keine Zelle, doch diese Form wird eine Zelle weiter wiedergeboren: Lichtgeschwindigkeit.</translation>
    </message>
    <message>
        <source>A ship of Day &amp; Night, the rule that treats live and dead cells alike.</source>
        <translation>Ein Schiff aus Day &amp; Night, der Regel, die lebende und tote Zellen gleich behandelt.</translation>
    </message>
    <message>
        <source>In Brian&apos;s Brain nearly everything flies. This is one of the few things that stay put.</source>
        <translation>In Brian&apos;s Brain fliegt fast alles. Dies ist eines der wenigen Dinge, die an ihrem Platz bleiben.</translation>
    </message>
    <message>
        <source>Two firing cells, with two resting ones behind that keep it from turning back.</source>
        <translation>Zwei feuernde Zellen und dahinter zwei ruhende, die es am Umkehren hindern.</translation>
    </message>
    <message>
        <source>When eight neighbours also give birth, fourteen cells make a gun. It fires and turns a quarter every 106 generations.</source>
        <translation>Wenn auch acht Nachbarn zur Geburt führen, ergeben vierzehn Zellen eine Kanone. Alle 106 Generationen feuert sie und macht eine Vierteldrehung.</translation>
    </message>
    <message>
        <source>In the rule Replicator every shape copies itself. Here a glider does, eight times over.</source>
        <translation>In der Regel Replicator kopiert sich jede Form. Hier tut es ein Gleiter, gleich achtfach.</translation>
    </message>
    <message>
        <source>Ten cells that tumble along a diagonal. Under 4555 they arise from random starts, as the glider does in Life.</source>
        <translation>Zehn Zellen, die eine Diagonale entlangpurzeln. Unter 4555 entstehen sie aus zufälligen Anfängen, wie der Gleiter in Life.</translation>
    </message>
    <message>
        <source>Conway&apos;s glider made two layers thick. Under 5766 the layers keep each other in step.</source>
        <translation>Conways Gleiter, zwei Schichten dick. Unter 5766 halten die Schichten einander im Gleichschritt.</translation>
    </message>
    <message>
        <source>Fourteen cells that advance in every generation, and take ten to get their shape back.</source>
        <translation>Vierzehn Zellen, die in jeder Generation vorrücken und nach zehn ihre Form wiederhaben.</translation>
    </message>
    <message>
        <source>Two blinkers, one on the other, make a plate that turns on its edge.</source>
        <translation>Zwei Blinker übereinander bilden eine Platte, die sich auf ihrer Kante dreht.</translation>
    </message>
    <message>
        <source>Eight cells that swell to ten and shrink again. Small random starts often end in it.</source>
        <translation>Acht Zellen, die auf zehn anschwellen und wieder schrumpfen. Kleine zufällige Anfänge enden oft darin.</translation>
    </message>
    <message>
        <source>Two rings joined by four bars. It has 24 cells in either phase.</source>
        <translation>Zwei Ringe, verbunden durch vier Stäbe. Er hat in beiden Phasen 24 Zellen.</translation>
    </message>
    <message>
        <source>The block of three dimensions: each of its cells touches the other seven.</source>
        <translation>Der Block der drei Dimensionen: Jede seiner Zellen berührt die anderen sieben.</translation>
    </message>
    <message>
        <source>A beehive two layers thick, in which every cell has five neighbours.</source>
        <translation>Ein zwei Schichten dicker Bienenstock, in dem jede Zelle fünf Nachbarn hat.</translation>
    </message>
    <message>
        <source>A cube less one edge. The whole cube would die of overcrowding under 4555.</source>
        <translation>Ein Würfel ohne eine Kante. Der ganze Würfel stürbe unter 4555 an Überbevölkerung.</translation>
    </message>
    <message>
        <source>Two ponds face to face make a short tube that never changes.</source>
        <translation>Zwei Teiche, Fläche an Fläche, bilden eine kurze Röhre, die sich nie ändert.</translation>
    </message>
    <message>
        <source>Four copies of the glider, two deep on each new axis, under a rule that counts in fours.</source>
        <translation>Vier Kopien des Gleiters, zwei tief auf jeder neuen Achse, unter einer Regel, die in Vierern zählt.</translation>
    </message>
    <message>
        <source>Eight copies of the glider move as one. Half of them are behind the slider for v.</source>
        <translation>Acht Kopien des Gleiters bewegen sich wie eine. Die Hälfte liegt hinter dem Regler für v.</translation>
    </message>
    <message>
        <source>Sixteen copies of the glider, in a space where every cell has 728 neighbours.</source>
        <translation>Sechzehn Kopien des Gleiters, in einem Raum, in dem jede Zelle 728 Nachbarn hat.</translation>
    </message>
    <message>
        <source>One cell on a line grows stripes on its left and disorder on its right.</source>
        <translation>Aus einer Zelle auf einer Linie wachsen links Streifen und rechts Unordnung.</translation>
    </message>
    <message>
        <source>A cell lives if just one neighbour did. From a single cell that draws Sierpiński&apos;s triangle.</source>
        <translation>Eine Zelle lebt, wenn genau ein Nachbar lebte. Aus einer einzelnen Zelle zeichnet das Sierpińskis Dreieck.</translation>
    </message>
    <message>
        <source>It grows only to the left. Matthew Cook proved that this rule can carry out any computation.</source>
        <translation>Sie wächst nur nach links. Matthew Cook bewies, dass diese Regel jede Berechnung ausführen kann.</translation>
    </message>
    <message>
        <source>An electron runs round a loop, and sends a copy down the wire each time.</source>
        <translation>Ein Elektron läuft im Kreis und schickt jedes Mal eine Kopie den Draht entlang.</translation>
    </message>
    <message>
        <source>Two clocks feed two diodes that face opposite ways. Only the upper one lets electrons through.</source>
        <translation>Zwei Taktgeber speisen zwei entgegengesetzte Dioden. Nur die obere lässt Elektronen durch.</translation>
    </message>
    <message>
        <source>It turns right on an empty cell and left on a full one, and flips each. After about 10,000 steps of disorder it builds a road.</source>
        <translation>Sie dreht sich auf einer leeren Zelle nach rechts, auf einer vollen nach links, und schaltet jede um. Nach etwa 10.000 ungeordneten Schritten baut sie eine Straße.</translation>
    </message>
    <message>
        <source>An ant of four colours, whose nest becomes symmetrical again and again.</source>
        <translation>Eine Ameise mit vier Farben, deren Nest immer wieder symmetrisch wird.</translation>
    </message>
    <message>
        <source>An ant with two states of its own. It builds a spiral of ever larger squares.</source>
        <translation>Eine Ameise mit zwei eigenen Zuständen. Sie baut eine Spirale aus immer größeren Quadraten.</translation>
    </message>
    <message>
        <source>Under Bosco&apos;s rule each cell counts 121 cells, and spaceships are round and hollow.</source>
        <translation>Unter Boscos Regel zählt jede Zelle 121 Zellen, und Raumschiffe sind rund und hohl.</translation>
    </message>
    <message>
        <source>Every cell that has ever lived stays marked, so you see all the ground that five cells cover.</source>
        <translation>Jede Zelle, die je gelebt hat, bleibt markiert. So sehen Sie, wie viel Boden fünf Zellen bedecken.</translation>
    </message>
    <message>
        <source>Each cell plays the prisoner&apos;s dilemma with its neighbours and copies the best. One cheat starts a kaleidoscope.</source>
        <translation>Jede Zelle spielt mit ihren Nachbarn das Gefangenendilemma und ahmt den besten nach. Ein Betrüger setzt ein Kaleidoskop in Gang.</translation>
    </message>
</context>
<context>
    <name>PredecessorTool</name>
    <message>
        <source>Find a predecessor</source>
        <translation>Vorgänger suchen</translation>
    </message>
    <message numerus="yes">
        <source>%n generation(s) back</source>
        <translation>
            <numerusform>%n Generation zurück</numerusform>
            <numerusform>%n Generationen zurück</numerusform>
        </translation>
    </message>
    <message>
        <source>Give up after 5 seconds</source>
        <translation>Nach 5 Sekunden aufgeben</translation>
    </message>
    <message>
        <source>Give up after a minute</source>
        <translation>Nach einer Minute aufgeben</translation>
    </message>
    <message>
        <source>Give up after an hour</source>
        <translation>Nach einer Stunde aufgeben</translation>
    </message>
    <message>
        <source>What came before?</source>
        <translation>Was war davor?</translation>
    </message>
    <message>
        <source>Draw anything, or type a word, and get a pattern that turns into exactly that.</source>
        <translation>Zeichnen Sie etwas oder tippen Sie ein Wort, und Sie erhalten ein Muster, aus dem genau das wird.</translation>
    </message>
    <message>
        <source>Find the word&apos;s parent</source>
        <translation>Vorgänger des Worts suchen</translation>
    </message>
    <message>
        <source>Find the selection&apos;s parent</source>
        <translation>Vorgänger der Auswahl suchen</translation>
    </message>
    <message>
        <source>Find this pattern&apos;s parent</source>
        <translation>Vorgänger des Musters suchen</translation>
    </message>
    <message>
        <source>Try fewer generations, a smaller pattern, or more time.</source>
        <translation>Versuchen Sie weniger Generationen, ein kleineres Muster oder mehr Zeit.</translation>
    </message>
    <message>
        <source>They are the world&apos;s draft: send it, and then step.</source>
        <translation>Sie sind der Entwurf der Welt: Senden Sie ihn und gehen Sie dann einen Schritt weiter.</translation>
    </message>
    <message>
        <source>They are in a new tab: step it to see.</source>
        <translation>Sie stehen in einem neuen Tab: Gehen Sie dort schrittweise weiter.</translation>
    </message>
    <message>
        <source>Changing a few cells may be enough to give it one.</source>
        <translation>Wenige geänderte Zellen können genügen, damit es einen hat.</translation>
    </message>
    <message>
        <source>A word to spell</source>
        <translation>Ein Wort zum Schreiben</translation>
    </message>
    <message>
        <source>A word to spell, or none</source>
        <translation>Ein Wort, oder keines</translation>
    </message>
    <message>
        <source>How many generations back</source>
        <translation>Wie viele Generationen zurück</translation>
    </message>
    <message>
        <source>When to give up</source>
        <translation>Wann aufgegeben wird</translation>
    </message>
    <message>
        <source>The predecessor, and what it becomes</source>
        <translation>Der Vorgänger und was aus ihm wird</translation>
    </message>
</context>
<context>
    <name>ProfilePage</name>
    <message>
        <source>Switch profile…</source>
        <translation>Profil wechseln…</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Strategien</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Noch keine.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Wettbewerbe</translation>
    </message>
    <message>
        <source>Followers</source>
        <translation>Follower</translation>
    </message>
    <message>
        <source>Nobody yet.</source>
        <translation>Noch niemand.</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>%1 on Lens</source>
        <translation>%1 auf Lens</translation>
    </message>
    <message>
        <source>Owned by %1</source>
        <translation>Gehört %1</translation>
    </message>
    <message>
        <source>Unfollow</source>
        <translation>Nicht mehr folgen</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Lens does not confirm its link</source>
        <translation>Lens bestätigt die Verknüpfung nicht</translation>
    </message>
    <message>
        <source>Unlink from Lens</source>
        <translation>Von Lens lösen</translation>
    </message>
    <message>
        <source>Link to Lens…</source>
        <translation>Mit Lens verknüpfen…</translation>
    </message>
    <message>
        <source>Look up on Lens</source>
        <translation>Auf Lens nachschlagen</translation>
    </message>
</context>
<context>
    <name>RuleSearchTool</name>
    <message>
        <source>Search rule space</source>
        <translation>Regelraum durchsuchen</translation>
    </message>
    <message>
        <source>B/S rules</source>
        <translation>B/S-Regeln</translation>
    </message>
    <message>
        <source>Isotropic rules</source>
        <translation>Isotrope Regeln</translation>
    </message>
    <message>
        <source>Try up to %1</source>
        <translation>Bis zu %1 probieren</translation>
    </message>
    <message>
        <source>What else could it be?</source>
        <translation>Was könnte es noch sein?</translation>
    </message>
    <message>
        <source>The first generations of a small pattern are kept, and the rest of its rule is varied, on all cores. You get the rules in which it becomes a new spaceship or oscillator.</source>
        <translation>Die ersten Generationen eines kleinen Musters bleiben gleich, und der Rest seiner Regel wird auf allen Kernen variiert. Sie erhalten die Regeln, in denen es zu einem neuen Raumschiff oder Oszillator wird.</translation>
    </message>
    <message>
        <source>Search rules</source>
        <translation>Regeln durchsuchen</translation>
    </message>
    <message numerus="yes">
        <source>%1 find(s)</source>
        <translation>
            <numerusform>%1 Fund</numerusform>
            <numerusform>%1 Funde</numerusform>
        </translation>
    </message>
    <message>
        <source>Tried %1 of %2.</source>
        <translation>%1 von %2 probiert.</translation>
    </message>
    <message>
        <source>Keep fewer generations, or try more rules.</source>
        <translation>Behalten Sie weniger Generationen, oder probieren Sie mehr Regeln.</translation>
    </message>
    <message>
        <source>These are the first %1. Click one to run it.</source>
        <translation>Dies sind die ersten %1. Ein Klick startet den Fund.</translation>
    </message>
    <message>
        <source>Click one to run it.</source>
        <translation>Ein Klick startet den Fund.</translation>
    </message>
    <message>
        <source>Generations to keep</source>
        <translation>Gleiche Generationen</translation>
    </message>
    <message>
        <source>Which rules</source>
        <translation>Welche Regeln</translation>
    </message>
    <message>
        <source>How many rules</source>
        <translation>Wie viele Regeln</translation>
    </message>
    <message>
        <source>New search</source>
        <translation>Neue Suche</translation>
    </message>
    <message>
        <source>Finds. Choose one to run it</source>
        <translation>Funde. Wählen Sie einen, um ihn zu starten</translation>
    </message>
    <message>
        <source>All finds</source>
        <translation>Alle Funde</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>Raumschiffe</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Oszillatoren</translation>
    </message>
    <message>
        <source>Save the Finds</source>
        <translation>Funde speichern</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Which finds</source>
        <translation>Welche Funde</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Generations rule</source>
        <translation>Generations-Regel</translation>
    </message>
    <message>
        <source>Elementary rule</source>
        <translation>Elementare Regel</translation>
    </message>
    <message>
        <source>Isotropic rule</source>
        <translation>Isotrope Regel</translation>
    </message>
    <message>
        <source>MAP rule</source>
        <translation>MAP-Regel</translation>
    </message>
    <message>
        <source>Life-like rule</source>
        <translation>Life-artige Regel</translation>
    </message>
    <message>
        <source>Hexagonal rule</source>
        <translation>Hexagonale Regel</translation>
    </message>
    <message>
        <source>Von Neumann rule</source>
        <translation>Von-Neumann-Regel</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message numerus="yes">
        <source>with %1 live neighbour(s)</source>
        <translation>
            <numerusform>mit %1 lebenden Nachbarn</numerusform>
            <numerusform>mit %1 lebenden Nachbarn</numerusform>
        </translation>
    </message>
    <message>
        <source>whatever its neighbours are</source>
        <translation>unabhängig von ihren Nachbarn</translation>
    </message>
    <message>
        <source>%1 in certain arrangements</source>
        <translation>%1 in bestimmten Anordnungen</translation>
    </message>
    <message>
        <source>%1, or with %2 in certain arrangements</source>
        <translation>%1 oder mit %2 in bestimmten Anordnungen</translation>
    </message>
    <message>
        <source>Empty space comes alive for good, so the grid shows the cells that are dead.</source>
        <translation>Leerer Raum wird dauerhaft lebendig, daher zeigt das Gitter die toten Zellen.</translation>
    </message>
    <message>
        <source>Empty space flashes on and off, so the grid shows the cells that differ from it.</source>
        <translation>Leerer Raum blinkt an und aus, daher zeigt das Gitter die Zellen, die sich von ihm unterscheiden.</translation>
    </message>
    <message>
        <source>Wolfram&apos;s rule %1, drawn downwards: the three cells above a dead cell decide whether it is born, and no cell dies.</source>
        <translation>Wolframs Regel %1, nach unten gezeichnet: Die drei Zellen über einer toten Zelle entscheiden, ob sie geboren wird, und keine Zelle stirbt.</translation>
    </message>
    <message>
        <source>No cell is ever born.</source>
        <translation>Keine Zelle wird je geboren.</translation>
    </message>
    <message>
        <source>A dead cell is born %1.</source>
        <translation>Eine tote Zelle wird %1 geboren.</translation>
    </message>
    <message>
        <source>No live cell survives.</source>
        <translation>Keine lebende Zelle überlebt.</translation>
    </message>
    <message>
        <source>A live cell survives %1.</source>
        <translation>Eine lebende Zelle überlebt %1.</translation>
    </message>
    <message>
        <source>The cells to the north-east and south-west do not count.</source>
        <translation>Die Zellen im Nordosten und Südwesten zählen nicht.</translation>
    </message>
    <message>
        <source>Diagonal cells do not count.</source>
        <translation>Diagonale Zellen zählen nicht.</translation>
    </message>
    <message>
        <source>Turning or mirroring an arrangement can change its result.</source>
        <translation>Drehen oder Spiegeln einer Anordnung kann ihr Ergebnis ändern.</translation>
    </message>
    <message numerus="yes">
        <source>A cell that dies fades for %n generation(s), and blocks births there.</source>
        <translation>
            <numerusform>Eine sterbende Zelle verblasst eine Generation lang und verhindert dort eine Geburt.</numerusform>
            <numerusform>Eine sterbende Zelle verblasst %n Generationen lang und verhindert dort Geburten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid goes on for ever in every direction.</source>
        <translation>Das Gitter geht in jeder Richtung endlos weiter.</translation>
    </message>
    <message>
        <source>Cells beyond the edges are always dead.</source>
        <translation>Zellen jenseits der Ränder sind immer tot.</translation>
    </message>
    <message>
        <source>An endless tube: what leaves at the top comes back at the bottom.</source>
        <translation>Eine endlose Röhre: Was oben hinausläuft, kommt unten wieder herein.</translation>
    </message>
    <message>
        <source>An endless tube: what leaves on the left comes back on the right.</source>
        <translation>Eine endlose Röhre: Was links hinausläuft, kommt rechts wieder herein.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, with the top and the bottom shifted by %1.</source>
        <translation>Gegenüberliegende Ränder sind verbunden, oben und unten um %1 versetzt.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, with the left and the right shifted by %1.</source>
        <translation>Gegenüberliegende Ränder sind verbunden, links und rechts um %1 versetzt.</translation>
    </message>
    <message>
        <source>What leaves at one edge comes back at the opposite one.</source>
        <translation>Was an einem Rand hinausläuft, kommt am gegenüberliegenden wieder herein.</translation>
    </message>
    <message>
        <source>Opposite edges are joined; what crosses the top or the bottom is mirrored.</source>
        <translation>Gegenüberliegende Ränder sind verbunden; was oben oder unten hinüberläuft, wird gespiegelt.</translation>
    </message>
    <message>
        <source>Opposite edges are joined; what crosses the left or the right is mirrored.</source>
        <translation>Gegenüberliegende Ränder sind verbunden; was links oder rechts hinüberläuft, wird gespiegelt.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, and whatever crosses one is mirrored.</source>
        <translation>Gegenüberliegende Ränder sind verbunden, und was einen überquert, wird gespiegelt.</translation>
    </message>
    <message>
        <source>The top edge is joined to the left one, and the bottom to the right.</source>
        <translation>Der obere Rand ist mit dem linken verbunden, der untere mit dem rechten.</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Bounded</source>
        <translation>Begrenzt</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Klein</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuzhaube</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Larger than Life rule</source>
        <translation>Larger-than-Life-Regel</translation>
    </message>
    <message>
        <source>History adds a trail, marks and walls.</source>
        <translation>History ergänzt eine Spur, Markierungen und Wände.</translation>
    </message>
    <message>
        <source>Super adds a trail, marks, walls, labels and colours that are inherited.</source>
        <translation>Super ergänzt eine Spur, Markierungen, Wände, Beschriftungen und vererbte Farben.</translation>
    </message>
    <message>
        <source>Investigator adds fixed cells that count as neighbours, kill or give birth.</source>
        <translation>Investigator ergänzt feste Zellen, die als Nachbarn zählen, töten oder Geburten auslösen.</translation>
    </message>
    <message>
        <source>It is built in.</source>
        <translation>Sie ist eingebaut.</translation>
    </message>
    <message>
        <source>It came with the pattern, or was pasted.</source>
        <translation>Sie kam mit dem Muster oder wurde eingefügt.</translation>
    </message>
    <message>
        <source>It is read from %1, and again whenever that file changes.</source>
        <translation>Sie wird aus %1 gelesen, und erneut, sobald sich diese Datei ändert.</translation>
    </message>
    <message numerus="yes">
        <source>A table gives each cell one of %n state(s), from its own and its neighbours&apos;.</source>
        <translation>
            <numerusform>Eine Tabelle gibt jeder Zelle einen von %n Zustand, nach ihrem eigenen und dem ihrer Nachbarn.</numerusform>
            <numerusform>Eine Tabelle gibt jeder Zelle einen von %n Zuständen, nach ihrem eigenen und denen ihrer Nachbarn.</numerusform>
        </translation>
    </message>
    <message>
        <source>at a sum of %1</source>
        <translation>bei einer Summe von %1</translation>
    </message>
    <message>
        <source>Each cell adds up the live cells within a range of %1.</source>
        <translation>Jede Zelle zählt die lebenden Zellen in einer Reichweite von %1 zusammen.</translation>
    </message>
    <message>
        <source>Spatial game</source>
        <translation>Räumliches Spiel</translation>
    </message>
    <message>
        <source>Each state is one of %1 strategies. A cell plays its eight neighbours and itself, and then copies the best scorer among them.</source>
        <translation>Jeder Zustand ist eine von %1 Strategien. Eine Zelle spielt mit ihren acht Nachbarn und sich selbst und ahmt dann die erfolgreichste davon nach.</translation>
    </message>
</context>
<context>
    <name>Scattering</name>
    <message>
        <source>Add Shapes</source>
        <translation>Formen hinzufügen</translation>
    </message>
</context>
<context>
    <name>SharedPage</name>
    <message>
        <source>Made with Lifechain. This page holds no key, and contacts nothing until you ask.</source>
        <translation>Erstellt mit Lifechain. Diese Seite enthält keinen Schlüssel und nimmt erst auf Wunsch Verbindung auf.</translation>
    </message>
    <message>
        <source>Open in Lifechain</source>
        <translation>In Lifechain öffnen</translation>
    </message>
    <message>
        <source>As it was at block %1</source>
        <translation>Stand bei Block %1</translation>
    </message>
    <message>
        <source>Live, at block %1</source>
        <translation>Live, bei Block %1</translation>
    </message>
    <message>
        <source>Follow the chain</source>
        <translation>Der Chain folgen</translation>
    </message>
    <message>
        <source>Use a wallet</source>
        <translation>Wallet verwenden</translation>
    </message>
    <message>
        <source>This browser offers no wallet here. Some wallets ignore a page that is opened from a file.</source>
        <translation>Dieser Browser bietet hier keine Wallet an. Manche Wallets übergehen Seiten, die aus einer Datei geöffnet wurden.</translation>
    </message>
    <message>
        <source>Node URL</source>
        <translation>URL des Knotens</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>Nicht mehr folgen</translation>
    </message>
    <message>
        <source>A node’s URL begins with https:// or http://, and has no user name or password.</source>
        <translation>Die URL eines Knotens beginnt mit https:// oder http:// und enthält weder Benutzername noch Passwort.</translation>
    </message>
    <message>
        <source>The node did not answer. Check its URL, and that it lets web pages ask.</source>
        <translation>Der Knoten hat nicht geantwortet. Bitte prüfen, ob die URL stimmt und er Anfragen von Webseiten zulässt.</translation>
    </message>
    <message>
        <source>The node or wallet said: %1</source>
        <translation>Knoten oder Wallet meldet: %1</translation>
    </message>
    <message>
        <source>The node’s answer makes no sense.</source>
        <translation>Die Antwort des Knotens ergibt keinen Sinn.</translation>
    </message>
    <message>
        <source>That is chain %1, and this page is about chain %2.</source>
        <translation>Das ist Chain %1, diese Seite gehört aber zu Chain %2.</translation>
    </message>
    <message>
        <source>Your wallet does not know chain %1. Add that network to it, and try again.</source>
        <translation>Die Wallet kennt Chain %1 nicht. Bitte das Netzwerk dort hinzufügen und erneut versuchen.</translation>
    </message>
    <message>
        <source>That chain does not have this contract.</source>
        <translation>Auf dieser Chain gibt es den Vertrag nicht.</translation>
    </message>
    <message>
        <source>You declined in the wallet. Nothing was sent.</source>
        <translation>In der Wallet abgelehnt. Nichts wurde gesendet.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Position in the replay</source>
        <translation>Stelle in der Wiedergabe</translation>
    </message>
    <message>
        <source>The world’s cells</source>
        <translation>Die Zellen der Welt</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>From its history</source>
        <translation>Aus ihrem Verlauf</translation>
    </message>
    <message>
        <source>An edit</source>
        <translation>Eine Änderung</translation>
    </message>
    <message>
        <source>The latest board</source>
        <translation>Der neueste Stand</translation>
    </message>
    <message>
        <source>A preview: the chain is not here yet</source>
        <translation>Vorschau: So weit ist die Chain noch nicht</translation>
    </message>
    <message>
        <source>Keep it alive</source>
        <translation>Am Leben halten</translation>
    </message>
    <message>
        <source>Fund</source>
        <translation>Fonds</translation>
    </message>
    <message>
        <source>Reward for a step</source>
        <translation>Belohnung je Schritt</translation>
    </message>
    <message>
        <source>%1, at most every %2 s</source>
        <translation>%1, höchstens alle %2 s</translation>
    </message>
    <message>
        <source>None is set</source>
        <translation>Keine festgelegt</translation>
    </message>
    <message>
        <source>The fund is locked for good. It can only be paid out for steps.</source>
        <translation>Der Fonds ist für immer gesperrt. Er wird nur für Schritte ausgezahlt.</translation>
    </message>
    <message>
        <source>The owner can take the fund back, whoever gave it.</source>
        <translation>Der Eigentümer kann den Fonds abheben, egal wer eingezahlt hat.</translation>
    </message>
    <message>
        <source>This is not Lifechain’s own contract, so the page sends it no coins.</source>
        <translation>Das ist nicht der Vertrag von Lifechain, daher sendet die Seite ihm keine Coins.</translation>
    </message>
    <message>
        <source>To step this world or give to it, use a wallet.</source>
        <translation>Für einen Schritt oder eine Spende wird eine Wallet gebraucht.</translation>
    </message>
    <message>
        <source>Step, for no reward</source>
        <translation>Schritt ohne Belohnung</translation>
    </message>
    <message>
        <source>Step, and earn %1</source>
        <translation>Schritt für %1</translation>
    </message>
    <message>
        <source>Your wallet shows the fee for gas before you confirm.</source>
        <translation>Die Wallet zeigt die Gasgebühr vor der Bestätigung.</translation>
    </message>
    <message>
        <source>Amount in %1</source>
        <translation>Betrag in %1</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Stiften</translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation>%1 stiften</translation>
    </message>
    <message>
        <source>Write an amount above zero, such as 0.01.</source>
        <translation>Bitte einen Betrag über null eingeben, etwa 0,01.</translation>
    </message>
    <message>
        <source>Confirm in your wallet…</source>
        <translation>In der Wallet bestätigen…</translation>
    </message>
    <message>
        <source>Sent. Waiting for a block…</source>
        <translation>Gesendet. Warten auf einen Block…</translation>
    </message>
    <message>
        <source>It is still not mined. Your wallet shows what becomes of it.</source>
        <translation>Sie ist noch in keinem Block. Die Wallet zeigt, was aus ihr wird.</translation>
    </message>
    <message>
        <source>It was mined, but failed. Someone else may have taken the reward first.</source>
        <translation>Die Transaktion ist im Block gescheitert. Vielleicht war jemand schneller und hat die Belohnung erhalten.</translation>
    </message>
    <message>
        <source>The reward has changed meanwhile. Nothing was sent.</source>
        <translation>Die Belohnung hat sich inzwischen geändert. Nichts wurde gesendet.</translation>
    </message>
    <message>
        <source>You stepped the world.</source>
        <translation>Die Welt ist einen Schritt weiter.</translation>
    </message>
    <message>
        <source>You stepped the world, and earned %1.</source>
        <translation>Die Welt ist einen Schritt weiter. Belohnung: %1.</translation>
    </message>
    <message>
        <source>You gave %1.</source>
        <translation>%1 gestiftet.</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Namenlos</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Provisional: ranked by mean score, until every match is played.</source>
        <translation>Vorläufig: nach mittlerer Punktzahl geordnet, bis alle Partien gespielt sind.</translation>
    </message>
    <message>
        <source>No strategy has entered yet.</source>
        <translation>Noch keine Strategie ist angemeldet.</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>faults: %1</source>
        <translation>Fehlzüge: %1</translation>
    </message>
    <message>
        <source>%1 of %2 played</source>
        <translation>%1 von %2 gespielt</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>What each row scored against each column. Pick a square to see the battle.</source>
        <translation>Die Punkte jeder Zeile gegen jede Spalte. Ein Klick auf ein Feld zeigt die Partie.</translation>
    </message>
    <message>
        <source>It shows the best %1.</source>
        <translation>Sie zeigt die besten %1.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>This page does not hold that battle. Follow the chain to see it.</source>
        <translation>Diese Partie ist nicht in der Seite enthalten. Sie erscheint, sobald die Seite der Chain folgt.</translation>
    </message>
    <message>
        <source>Before the first turn</source>
        <translation>Vor der ersten Runde</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>%1 cooperates</source>
        <translation>%1 kooperiert</translation>
    </message>
    <message>
        <source>%1 defects</source>
        <translation>%1 verrät</translation>
    </message>
    <message>
        <source>%1 has a fault</source>
        <translation>%1 macht einen Fehlzug</translation>
    </message>
    <message>
        <source>● cooperates   ✕ defects   ▲ fault</source>
        <translation>● kooperiert   ✕ verrät   ▲ Fehlzug</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>cells: %1</source>
        <translation>Zellen: %1</translation>
    </message>
    <message>
        <source>%1: passes</source>
        <translation>%1: passt</translation>
    </message>
    <message>
        <source>%1: removes the cell at %2</source>
        <translation>%1: entfernt die Zelle bei %2</translation>
    </message>
    <message>
        <source>%1: gives two cells for one at %2</source>
        <translation>%1: opfert zwei Zellen für eine bei %2</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Use your browser wallet, or give the URL of a node.</source>
        <translation>Mit der Browser-Wallet oder über die URL eines Knotens.</translation>
    </message>
    <message>
        <source>To step this world, use a wallet.</source>
        <translation>Für einen Schritt wird eine Wallet gebraucht.</translation>
    </message>
    <message>
        <source>The fund then pays for %1 steps.</source>
        <translation>Der Fonds reicht dann für %1 Schritte.</translation>
    </message>
    <message>
        <source>The next step takes the whole fund, with your gift.</source>
        <translation>Der nächste Schritt nimmt den ganzen Fonds, samt Ihrer Einzahlung.</translation>
    </message>
    <message>
        <source>A step costs about %1 in gas, so nobody gains by stepping.</source>
        <translation>Ein Schritt kostet etwa %1 an Gas, daher lohnt er sich für niemanden.</translation>
    </message>
    <message>
        <source>The amount “%1” is ambiguous. Write “%2” if it has thousands, or “%3” if it has decimals.</source>
        <translation>Der Betrag „%1“ ist mehrdeutig. Schreiben Sie „%2“, wenn Tausender gemeint sind, oder „%3“ für Nachkommastellen.</translation>
    </message>
</context>
<context>
    <name>SoupTool</name>
    <message>
        <source>Soup search</source>
        <translation>Suppensuche</translation>
    </message>
    <message numerus="yes">
        <source>%1 soup(s)</source>
        <translation>
            <numerusform>%1 Suppe</numerusform>
            <numerusform>%1 Suppen</numerusform>
        </translation>
    </message>
    <message>
        <source>What does chance make?</source>
        <translation>Was bringt der Zufall hervor?</translation>
    </message>
    <message>
        <source>Search soups</source>
        <translation>Suppen durchsuchen</translation>
    </message>
    <message>
        <source>Open a saved search…</source>
        <translation>Gespeicherte Suche öffnen…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Häufig</translation>
    </message>
    <message>
        <source>Rarest</source>
        <translation>Selten</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Langlebig</translation>
    </message>
    <message>
        <source>Save the Search</source>
        <translation>Suche speichern</translation>
    </message>
    <message>
        <source>Open a Search</source>
        <translation>Suche öffnen</translation>
    </message>
    <message>
        <source>Soup searches (*.json);;All files (*)</source>
        <translation>Suppensuchen (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 pro Sekunde</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Of %1 · %2 · seed %3</source>
        <translation>Von %1 · %2 · Startwert %3</translation>
    </message>
    <message>
        <source>First in soup %1</source>
        <translation>Zuerst in Suppe %1</translation>
    </message>
    <message>
        <source>Makes: %1</source>
        <translation>Erzeugt: %1</translation>
    </message>
    <message>
        <source>Soup %1</source>
        <translation>Suppe %1</translation>
    </message>
    <message>
        <source>Generations to settle</source>
        <translation>Generationen bis zur Ruhe</translation>
    </message>
    <message>
        <source>Settles at generation %1</source>
        <translation>Stabil ab Generation %1</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Seed: any text, or none</source>
        <translation>Startwert: beliebig oder leer</translation>
    </message>
    <message>
        <source>How many soups</source>
        <translation>Wie viele Suppen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>New search</source>
        <translation>Neue Suche</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Oszillatoren</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>Raumschiffe</translation>
    </message>
    <message>
        <source>Growing</source>
        <translation>Wachsende</translation>
    </message>
    <message>
        <source>Open soup</source>
        <translation>Suppe öffnen</translation>
    </message>
    <message>
        <source>Open object</source>
        <translation>Objekt öffnen</translation>
    </message>
    <message>
        <source>no symmetry</source>
        <translation>keine Symmetrie</translation>
    </message>
    <message>
        <source>half turn</source>
        <translation>halbe Drehung</translation>
    </message>
    <message>
        <source>quarter turn</source>
        <translation>Vierteldrehung</translation>
    </message>
    <message>
        <source>one mirror</source>
        <translation>eine Spiegelachse</translation>
    </message>
    <message>
        <source>two mirrors</source>
        <translation>zwei Spiegelachsen</translation>
    </message>
    <message>
        <source>four mirrors</source>
        <translation>vier Spiegelachsen</translation>
    </message>
    <message>
        <source>gutter</source>
        <translation>leere Mittelzeile</translation>
    </message>
    <message>
        <source>strip</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Random soups are run under this tab&apos;s rule until they settle, on all cores. The same seed always gives the same soups.</source>
        <translation>Zufällige Suppen laufen auf allen Kernen unter der Regel dieses Tabs, bis sie zur Ruhe kommen. Derselbe Startwert ergibt immer dieselben Suppen.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Which kind to list</source>
        <translation>Welche Art aufgelistet wird</translation>
    </message>
    <message>
        <source>What a click opens</source>
        <translation>Was ein Klick öffnet</translation>
    </message>
    <message>
        <source>Finds. Choose one to open it</source>
        <translation>Funde. Wählen Sie einen, um ihn zu öffnen</translation>
    </message>
</context>
<context>
    <name>SourcePage</name>
    <message>
        <source>✓ Its code is that of this built-in strategy.</source>
        <translation>✓ Ihr Code ist der dieser eingebauten Strategie.</translation>
    </message>
    <message>
        <source>✓ This source compiles to the strategy&apos;s code.</source>
        <translation>✓ Dieser Quelltext ergibt kompiliert den Code der Strategie.</translation>
    </message>
    <message>
        <source>This source has not been checked.</source>
        <translation>Dieser Quelltext wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Fork into the editor</source>
        <translation>In den Editor übernehmen</translation>
    </message>
</context>
<context>
    <name>StateName</name>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>marked on</source>
        <translation>markiert an</translation>
    </message>
    <message>
        <source>marked off</source>
        <translation>markiert aus</translation>
    </message>
    <message>
        <source>on since the start</source>
        <translation>an seit dem Start</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>trail stop</source>
        <translation>Spurstopp</translation>
    </message>
    <message>
        <source>with trail %1</source>
        <translation>mit Spur %1</translation>
    </message>
    <message>
        <source>trail %1</source>
        <translation>Spur %1</translation>
    </message>
    <message>
        <source>without a trail</source>
        <translation>ohne Spur</translation>
    </message>
    <message>
        <source>vanishing label</source>
        <translation>verschwindende Marke</translation>
    </message>
    <message>
        <source>label that vanishes at a touch</source>
        <translation>Marke, die bei Berührung verschwindet</translation>
    </message>
    <message>
        <source>label that appears at a touch</source>
        <translation>Marke, die bei Berührung erscheint</translation>
    </message>
    <message>
        <source>cycling label %1</source>
        <translation>wechselnde Marke %1</translation>
    </message>
    <message>
        <source>killer</source>
        <translation>Töter</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>breeder</source>
        <translation>Brüter</translation>
    </message>
    <message>
        <source>blinking</source>
        <translation>blinkend</translation>
    </message>
    <message>
        <source>blinking killer</source>
        <translation>blinkender Töter</translation>
    </message>
    <message>
        <source>blinking breeder</source>
        <translation>blinkender Brüter</translation>
    </message>
    <message>
        <source>counted</source>
        <translation>gezählt</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>nicht gezählt</translation>
    </message>
    <message>
        <source>counted for births</source>
        <translation>gezählt für Geburten</translation>
    </message>
    <message>
        <source>counted for survival</source>
        <translation>gezählt fürs Überleben</translation>
    </message>
    <message>
        <source>inverter</source>
        <translation>Umkehrer</translation>
    </message>
    <message>
        <source>catalyst</source>
        <translation>Katalysator</translation>
    </message>
    <message>
        <source>catalyst and killer</source>
        <translation>Katalysator und Töter</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>ordinary arrow</source>
        <translation>gewöhnlicher Pfeil</translation>
    </message>
    <message>
        <source>excited ordinary arrow</source>
        <translation>erregter gewöhnlicher Pfeil</translation>
    </message>
    <message>
        <source>special arrow</source>
        <translation>besonderer Pfeil</translation>
    </message>
    <message>
        <source>excited special arrow</source>
        <translation>erregter besonderer Pfeil</translation>
    </message>
    <message>
        <source>under construction</source>
        <translation>im Bau</translation>
    </message>
    <message>
        <source>confluent</source>
        <translation>Zusammenfluss</translation>
    </message>
    <message>
        <source>fires next</source>
        <translation>feuert als Nächstes</translation>
    </message>
    <message>
        <source>firing</source>
        <translation>feuert</translation>
    </message>
    <message>
        <source>firing now and next</source>
        <translation>feuert jetzt und als Nächstes</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>firing east and west</source>
        <translation>feuert nach Osten und Westen</translation>
    </message>
    <message>
        <source>firing north and south</source>
        <translation>feuert nach Norden und Süden</translation>
    </message>
    <message>
        <source>firing both ways</source>
        <translation>feuert in beide Richtungen</translation>
    </message>
    <message>
        <source>electron head</source>
        <translation>Elektronenkopf</translation>
    </message>
    <message>
        <source>electron tail</source>
        <translation>Elektronenschwanz</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>sink</source>
        <translation>Senke</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>ant on colour %1</source>
        <translation>Ameise auf Farbe %1</translation>
    </message>
    <message>
        <source>state %1 on colour %2</source>
        <translation>Zustand %1 auf Farbe %2</translation>
    </message>
    <message>
        <source>facing north</source>
        <translation>Blick nach Norden</translation>
    </message>
    <message>
        <source>facing east</source>
        <translation>Blick nach Osten</translation>
    </message>
    <message>
        <source>facing south</source>
        <translation>Blick nach Süden</translation>
    </message>
    <message>
        <source>facing west</source>
        <translation>Blick nach Westen</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>StateText</name>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>lebendig</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>State %1: %2</source>
        <translation>Zustand %1: %2</translation>
    </message>
</context>
<context>
    <name>StrategyPage</name>
    <message>
        <source>Play against it</source>
        <translation>Dagegen spielen</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Wettbewerbe</translation>
    </message>
    <message>
        <source>It has entered none.</source>
        <translation>Sie nimmt an keinem teil.</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>It has not played yet.</source>
        <translation>Sie hat noch nicht gespielt.</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>provisional</source>
        <translation>vorläufig</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
</context>
<context>
    <name>VolumeText</name>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>Conway&apos;s Life</source>
        <translation>Conways Life</translation>
    </message>
    <message>
        <source>Bays&apos; 5766</source>
        <translation>Bays’ 5766</translation>
    </message>
    <message>
        <source>Bays&apos; 4555</source>
        <translation>Bays’ 4555</translation>
    </message>
    <message>
        <source>Conway&apos;s numbers</source>
        <translation>Conways Zahlen</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Thickened Life</source>
        <translation>Verdicktes Life</translation>
    </message>
    <message>
        <source>All %1 cells around a cell are its neighbours.</source>
        <translation>Alle %1 Zellen um eine Zelle sind ihre Nachbarn.</translation>
    </message>
    <message>
        <source>A cell&apos;s neighbours are the %1 that differ from it on one axis.</source>
        <translation>Die Nachbarn einer Zelle sind die %1, die sich auf einer Achse von ihr unterscheiden.</translation>
    </message>
    <message>
        <source>A cell&apos;s neighbours are the %1 that differ from it on two axes.</source>
        <translation>Die Nachbarn einer Zelle sind die %1, die sich auf zwei Achsen von ihr unterscheiden.</translation>
    </message>
    <message>
        <source>A cell&apos;s neighbours are the %1 that differ from it on three axes.</source>
        <translation>Die Nachbarn einer Zelle sind die %1, die sich auf drei Achsen von ihr unterscheiden.</translation>
    </message>
    <message>
        <source>Wolfram&apos;s rule %1: a cell and its two neighbours, read as a binary number, pick one bit of %1.</source>
        <translation>Wolframs Regel %1: Eine Zelle und ihre zwei Nachbarn wählen, als Binärzahl gelesen, ein Bit von %1.</translation>
    </message>
    <message>
        <source>No cell is ever born.</source>
        <translation>Keine Zelle wird je geboren.</translation>
    </message>
    <message>
        <source>A dead cell is born with %1.</source>
        <translation>Eine tote Zelle wird mit %1 geboren.</translation>
    </message>
    <message>
        <source>No live cell survives.</source>
        <translation>Keine lebende Zelle überlebt.</translation>
    </message>
    <message>
        <source>A live cell survives with %1.</source>
        <translation>Eine lebende Zelle überlebt mit %1.</translation>
    </message>
    <message>
        <source>This is Wolfram&apos;s rule %1.</source>
        <translation>Das ist Wolframs Regel %1.</translation>
    </message>
    <message>
        <source>This fits %1.</source>
        <translation>Dazu passt %1.</translation>
    </message>
    <message>
        <source>Unbounded</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Ring %1</source>
        <translation>Ring %1</translation>
    </message>
    <message>
        <source>Torus %1</source>
        <translation>Torus %1</translation>
    </message>
    <message numerus="yes">
        <source>%n neighbour(s)</source>
        <translation>
            <numerusform>%n Nachbar</numerusform>
            <numerusform>%n Nachbarn</numerusform>
        </translation>
    </message>
    <message>
        <source>Survives: %1</source>
        <translation>Überlebt: %1</translation>
    </message>
    <message>
        <source>Dies: %1</source>
        <translation>Stirbt: %1</translation>
    </message>
    <message>
        <source>Is born: %1</source>
        <translation>Wird geboren: %1</translation>
    </message>
    <message>
        <source>Stays dead: %1</source>
        <translation>Bleibt tot: %1</translation>
    </message>
</context>
<context>
    <name>WalletSheets</name>
    <message>
        <source>Send &amp;Funds…</source>
        <translation>&amp;Guthaben senden…</translation>
    </message>
    <message>
        <source>&amp;View in the Block Explorer</source>
        <translation>Im &amp;Block-Explorer ansehen</translation>
    </message>
    <message>
        <source>&amp;New Account</source>
        <translation>&amp;Neues Konto</translation>
    </message>
    <message>
        <source>Import a &amp;Keystore…</source>
        <translation>&amp;Keystore importieren…</translation>
    </message>
    <message>
        <source>&amp;Export a Keystore…</source>
        <translation>Keystore e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Remove This Account…</source>
        <translation>Dieses Konto &amp;entfernen…</translation>
    </message>
    <message>
        <source>&amp;New Account (the wallet is busy)</source>
        <translation>&amp;Neues Konto (die Wallet ist beschäftigt)</translation>
    </message>
    <message>
        <source>&amp;New Account (write down this one&apos;s phrase first)</source>
        <translation>&amp;Neues Konto (erst die Phrase von diesem aufschreiben)</translation>
    </message>
    <message>
        <source>Import a Keystore</source>
        <translation>Keystore importieren</translation>
    </message>
    <message>
        <source>Import a keystore</source>
        <translation>Keystore importieren</translation>
    </message>
    <message>
        <source>The key in %1 goes into your system&apos;s keychain. The file stays as it is.</source>
        <translation>Der Schlüssel in %1 kommt in den Schlüsselbund Ihres Systems. Die Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Its password</source>
        <translation>Sein Passwort</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Export a keystore</source>
        <translation>Keystore exportieren</translation>
    </message>
    <message>
        <source>Whoever has this file and its password has the account %1. A password that is forgotten cannot be recovered.</source>
        <translation>Wer diese Datei und ihr Passwort hat, hat das Konto %1. Ein vergessenes Passwort lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export a Keystore</source>
        <translation>Keystore exportieren</translation>
    </message>
    <message>
        <source>Send funds</source>
        <translation>Guthaben senden</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Guthaben</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Everything, less the fee</source>
        <translation>Alles, abzüglich der Gebühr</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Remove this account?</source>
        <translation>Dieses Konto entfernen?</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Balance here</source>
        <translation>Guthaben hier</translation>
    </message>
    <message>
        <source>Its key is deleted from the keychain. Without its recovery phrase or a keystore, its coins and its worlds are lost for ever, on every network.</source>
        <translation>Sein Schlüssel wird aus dem Schlüsselbund gelöscht. Ohne Wiederherstellungsphrase oder Keystore sind seine Coins und Welten für immer verloren, in jedem Netzwerk.</translation>
    </message>
    <message>
        <source>I have a backup, or need none</source>
        <translation>Ich habe eine Sicherung oder brauche keine</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>N&amp;ame This Account…</source>
        <translation>N&amp;amen für dieses Konto…</translation>
    </message>
    <message>
        <source>Show Its Recovery &amp;Phrase</source>
        <translation>Wiederherstellungs&amp;phrase zeigen</translation>
    </message>
    <message>
        <source>Name this account</source>
        <translation>Dieses Konto benennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Seen only on this computer</source>
        <translation>Nur auf diesem Computer sichtbar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Address, or an account&apos;s name</source>
        <translation>Adresse oder Name eines Kontos</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Run a tournament</source>
        <translation>Turnier austragen</translation>
    </message>
    <message>
        <source>New challenge…</source>
        <translation>Neuer Wettbewerb…</translation>
    </message>
    <message>
        <source>Join an arena…</source>
        <translation>Einer Arena beitreten…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>Das lässt sich nicht anzeigen</translation>
    </message>
    <message>
        <source>Strategies compete on the chain</source>
        <translation>Strategien messen sich auf der Chain</translation>
    </message>
    <message>
        <source>Write a strategy as a contract, and enter it in the prisoner&apos;s dilemma or a Life duel. Every move and every score is kept on the chain.</source>
        <translation>Schreiben Sie eine Strategie als Contract und melden Sie sie zum Gefangenendilemma oder zu einem Life-Duell an. Jeder Zug und jeder Punktestand bleibt auf der Chain.</translation>
    </message>
    <message>
        <source>Reading the chain…</source>
        <translation>Die Chain wird gelesen…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>One click fills the local chain with a tournament to explore, for nothing.</source>
        <translation>Ein Klick füllt die lokale Chain kostenlos mit einem Turnier zum Erkunden.</translation>
    </message>
    <message>
        <source>Install %1 and run a tournament</source>
        <translation>%1 installieren und Turnier austragen</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>The pattern is empty: it has no live cell to analyse.</source>
        <translation>Das Muster ist leer: Es hat keine lebende Zelle zum Analysieren.</translation>
    </message>
    <message>
        <source>The pattern never settles, so it has no census: a gun or a puffer keeps adding to it.</source>
        <translation>Das Muster kommt nie zur Ruhe und hat daher keinen Zensus: Eine Kanone oder ein Puffer fügt ständig etwas hinzu.</translation>
    </message>
    <message>
        <source>Learning a rule needs at least two frames, each one generation after the last.</source>
        <translation>Zum Ermitteln einer Regel sind mindestens zwei Bilder nötig, jedes eine Generation nach dem vorigen.</translation>
    </message>
    <message>
        <source>The frames are all empty, so they show nothing of a rule.</source>
        <translation>Die Bilder sind alle leer und verraten daher nichts über eine Regel.</translation>
    </message>
    <message>
        <source>Give a pattern&apos;s file, or --soups, --resume or --merge.</source>
        <translation>Geben Sie eine Musterdatei an oder --soups, --resume oder --merge.</translation>
    </message>
    <message>
        <source>Give just one pattern. To join the shards of a search, add --merge.</source>
        <translation>Geben Sie nur ein Muster an. Die Teilstücke einer Suche vereint --merge.</translation>
    </message>
    <message>
        <source>A seed is for the duel, and must be below 2^64.</source>
        <translation>Ein Startwert gilt nur für das Duell und muss unter 2^64 liegen.</translation>
    </message>
    <message>
        <source>Payoffs are for the dilemma. A duel&apos;s game pays 2 for a win and 1 for a draw.</source>
        <translation>Auszahlungen gelten nur für das Dilemma. Ein Duellspiel bringt 2 für einen Sieg und 1 für ein Unentschieden.</translation>
    </message>
    <message>
        <source>This arena&apos;s profiles are in another registry, such as Lens&apos;s, so none can be created here. Name one that you own, by its handle or as #NUMBER.</source>
        <translation>Die Profile dieser Arena liegen in einem anderen Register, etwa dem von Lens, daher lässt sich hier keines anlegen. Nennen Sie eines, das Ihnen gehört, mit seinem Namen oder als #NUMMER.</translation>
    </message>
    <message>
        <source>A profile cannot follow itself.</source>
        <translation>Ein Profil kann sich nicht selbst folgen.</translation>
    </message>
    <message>
        <source>The challenge has no such match. A match is between two different strategies of its own.</source>
        <translation>Der Wettbewerb hat keine solche Partie. Eine Partie findet zwischen zwei verschiedenen seiner Strategien statt.</translation>
    </message>
    <message>
        <source>That match has not been played yet.</source>
        <translation>Diese Partie wurde noch nicht gespielt.</translation>
    </message>
    <message>
        <source>That match has already been played.</source>
        <translation>Diese Partie wurde bereits gespielt.</translation>
    </message>
    <message>
        <source>There was too little gas to give each strategy its due, so nothing was recorded.</source>
        <translation>Das Gas reichte nicht, um jeder Strategie ihren Anteil zu geben, daher wurde nichts aufgezeichnet.</translation>
    </message>
    <message>
        <source>The strategy could not be deployed. Its constructor must take (uint256 ownerProfile, string name) and succeed, and its code must fit 24,576 bytes.</source>
        <translation>Die Strategie ließ sich nicht bereitstellen. Ihr Konstruktor muss (uint256 ownerProfile, string name) annehmen und gelingen, und ihr Code muss in 24.576 Bytes passen.</translation>
    </message>
    <message>
        <source>That is only for the devnet or another local chain.</source>
        <translation>Das geht nur auf dem Devnet oder einer anderen lokalen Chain.</translation>
    </message>
    <message>
        <source>The strategy was deployed, but not listed in the arena.</source>
        <translation>Die Strategie wurde bereitgestellt, aber nicht in der Arena gelistet.</translation>
    </message>
    <message>
        <source>The development account works only on the devnet that Lifechain launches, since anyone can know its key. Use an account of your own here.</source>
        <translation>Das Entwicklungskonto funktioniert nur auf dem von Lifechain gestarteten Devnet, da jeder seinen Schlüssel kennen kann. Verwenden Sie hier ein eigenes Konto.</translation>
    </message>
    <message>
        <source>The node shows no sign of this transaction, and another from this account has taken its place. Before you send it again, check that the other did not do the same.</source>
        <translation>Der Knoten kennt diese Transaktion nicht, und eine andere dieses Kontos hat ihren Platz eingenommen. Prüfen Sie vor dem erneuten Senden, dass die andere nicht dasselbe getan hat.</translation>
    </message>
    <message>
        <source>The last steps of the total have been sent by another run, and are not mined yet.</source>
        <translation>Die letzten Schritte der Gesamtzahl hat ein anderer Lauf gesendet; sie sind noch nicht bestätigt.</translation>
    </message>
    <message>
        <source>It is too late: that transaction is no longer pending.</source>
        <translation>Es ist zu spät: Diese Transaktion steht nicht mehr aus.</translation>
    </message>
    <message>
        <source>Ganache cannot replace an account&apos;s first transaction: it would run both. Start its miner again.</source>
        <translation>Ganache kann die erste Transaktion eines Kontos nicht ersetzen: Es würde beide ausführen. Starten Sie seinen Miner wieder.</translation>
    </message>
    <message>
        <source>The run has ended, because it was confirmed for another account.</source>
        <translation>Der Lauf ist beendet, weil er für ein anderes Konto bestätigt wurde.</translation>
    </message>
    <message>
        <source>Nobody has the key of the zero address, so coins sent there are lost.</source>
        <translation>Niemand hat den Schlüssel der Nulladresse, daher sind dorthin gesendete Coins verloren.</translation>
    </message>
    <message>
        <source>This node has no unlocked account with funds to give. Only a local development node, such as Ganache, has those.</source>
        <translation>Dieser Knoten hat kein entsperrtes Konto mit Guthaben zum Abgeben. Solche hat nur ein lokaler Entwicklungsknoten wie Ganache.</translation>
    </message>
    <message>
        <source>The contract reverted without giving a reason.</source>
        <translation>Der Contract brach ohne Angabe eines Grundes ab.</translation>
    </message>
    <message>
        <source>The board has changed since these edits were drawn, so it was not overwritten.</source>
        <translation>Das Spielfeld hat sich seit dem Zeichnen dieser Änderungen verändert und wurde daher nicht überschrieben.</translation>
    </message>
    <message>
        <source>The world has moved on since you began these edits, so nothing was sent. Look at the draft, and send again to overwrite the board with it.</source>
        <translation>Die Welt ist seit Beginn dieser Änderungen weitergelaufen, daher wurde nichts gesendet. Prüfen Sie den Entwurf und senden Sie erneut, um das Spielfeld damit zu überschreiben.</translation>
    </message>
    <message>
        <source>A step must be at least one generation.</source>
        <translation>Ein Schritt muss mindestens eine Generation umfassen.</translation>
    </message>
    <message>
        <source>This contract has only the original&apos;s three functions, so it counts no generations and has no history.</source>
        <translation>Dieser Contract hat nur die drei Funktionen des Originals; er zählt keine Generationen und hat keinen Verlauf.</translation>
    </message>
    <message>
        <source>The time between rewards is a whole number of seconds, from 1 to 4294967295.</source>
        <translation>Die Zeit zwischen Belohnungen ist eine ganze Zahl von Sekunden, von 1 bis 4294967295.</translation>
    </message>
    <message>
        <source>The world could not pay, because this account refuses coins.</source>
        <translation>Die Welt konnte nicht zahlen, weil dieses Konto Coins ablehnt.</translation>
    </message>
    <message>
        <source>The pattern lay outside the world&apos;s grid, so it was moved to the centre.</source>
        <translation>Das Muster lag außerhalb des Gitters der Welt und wurde daher in die Mitte verschoben.</translation>
    </message>
    <message>
        <source>--dir names a devnet&apos;s folder, so it goes only with --network devnet.</source>
        <translation>--dir nennt den Ordner eines Devnets und passt daher nur zu --network devnet.</translation>
    </message>
    <message>
        <source>--keystore and --password-file go together: give both.</source>
        <translation>--keystore und --password-file gehören zusammen: Geben Sie beide an.</translation>
    </message>
    <message>
        <source>There is no account to sign with. Give --keystore and --password-file, or create an account with “lifechain-cli wallet new”.</source>
        <translation>Es gibt kein Konto zum Signieren. Geben Sie --keystore und --password-file an oder legen Sie mit „lifechain-cli wallet new“ ein Konto an.</translation>
    </message>
    <message>
        <source>Nothing was sent: there is no terminal to confirm on. Add --yes to send without confirmation.</source>
        <translation>Es wurde nichts gesendet: Es gibt kein Terminal zum Bestätigen. Mit --yes wird ohne Bestätigung gesendet.</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Give either --account or --keystore, not both.</source>
        <translation>Geben Sie entweder --account oder --keystore an, nicht beides.</translation>
    </message>
    <message>
        <source>There is no terminal to ask for a password on. Give --password-file.</source>
        <translation>Es gibt kein Terminal für die Passwortabfrage. Geben Sie --password-file an.</translation>
    </message>
    <message>
        <source>A keystore goes to a file, not to the standard output.</source>
        <translation>Ein Keystore gehört in eine Datei, nicht in die Standardausgabe.</translation>
    </message>
    <message>
        <source>The file that --rpc-file names cannot be read, or is too large for a URL.</source>
        <translation>Die mit --rpc-file genannte Datei ist nicht lesbar oder zu groß für eine URL.</translation>
    </message>
    <message>
        <source>The key was kept. To delete it without being asked, add --yes.</source>
        <translation>Der Schlüssel wurde behalten. Mit --yes wird er ohne Rückfrage gelöscht.</translation>
    </message>
    <message>
        <source>This account has no pending transaction.</source>
        <translation>Dieses Konto hat keine ausstehende Transaktion.</translation>
    </message>
    <message>
        <source>Nothing new was sent, because an earlier transaction is still under way. See “wallet speed-up” and “wallet cancel”.</source>
        <translation>Es wurde nichts Neues gesendet, weil eine frühere Transaktion noch unterwegs ist. Siehe „wallet speed-up“ und „wallet cancel“.</translation>
    </message>
    <message>
        <source>Fees have risen, and the rest could cost more than was confirmed.</source>
        <translation>Die Gebühren sind gestiegen, und der Rest könnte mehr kosten als bestätigt.</translation>
    </message>
    <message>
        <source>Compiling Solidity needs Node.js 18 or later, which is not installed.</source>
        <translation>Zum Kompilieren von Solidity ist Node.js 18 oder neuer nötig, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>Compiling Solidity needs solc, which is not installed.</source>
        <translation>Zum Kompilieren von Solidity ist solc nötig, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>That is not Solidity source: it is not text.</source>
        <translation>Das ist kein Solidity-Quelltext: Es ist kein Text.</translation>
    </message>
    <message>
        <source>The source holds no contract that can be deployed.</source>
        <translation>Der Quelltext enthält keinen Contract, der sich bereitstellen lässt.</translation>
    </message>
    <message>
        <source>The two patterns are too large to be joined at that offset. Nothing was changed.</source>
        <translation>Die beiden Muster sind zu groß, um sie mit diesem Versatz zu vereinen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The solid view cannot be an SVG drawing. Use PNG.</source>
        <translation>Die Körperansicht kann keine SVG-Zeichnung sein. Verwenden Sie PNG.</translation>
    </message>
    <message>
        <source>The dense engine runs only a bounded grid, such as B3/S23:T64,48, and this pattern is on the unbounded plane. Use the engine “auto”, “tiles” or “hashlife”.</source>
        <translation>Die Engine „dense“ führt nur begrenzte Gitter wie B3/S23:T64,48 aus, dieses Muster liegt aber auf der unbegrenzten Ebene. Verwenden Sie „auto“, „tiles“ oder „hashlife“.</translation>
    </message>
    <message>
        <source>The pattern has cells in states that its rule does not have.</source>
        <translation>Das Muster hat Zellen in Zuständen, die seine Regel nicht kennt.</translation>
    </message>
    <message>
        <source>The engines “dense”, “tiles” and “hashlife” run only patterns of the plane. Use “auto”.</source>
        <translation>Die Engines „dense“, „tiles“ und „hashlife“ führen nur Muster der Ebene aus. Verwenden Sie „auto“.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>Dem Computer ist der Speicher ausgegangen.</translation>
    </message>
    <message>
        <source>It is empty: there is no pattern in it.</source>
        <translation>Der Inhalt ist leer: Es steht kein Muster darin.</translation>
    </message>
    <message>
        <source>It holds binary data, and a pattern is text. Text in UTF-16 needs a byte-order mark.</source>
        <translation>Der Inhalt ist binär, ein Muster ist aber Text. Text in UTF-16 braucht eine Byte-Order-Mark.</translation>
    </message>
    <message>
        <source>Its gzip data is cut short. Fetch or copy the file again.</source>
        <translation>Die gzip-Daten sind unvollständig. Laden oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Its gzip data is damaged. Fetch or copy the file again.</source>
        <translation>Die gzip-Daten sind beschädigt. Laden oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>It holds only comment lines, and no pattern.</source>
        <translation>Der Inhalt besteht nur aus Kommentarzeilen, ohne Muster.</translation>
    </message>
    <message>
        <source>As macrocell, the pattern would have too many nodes to be opened again.</source>
        <translation>Als Macrocell hätte das Muster zu viele Knoten, um sich wieder öffnen zu lassen.</translation>
    </message>
    <message>
        <source>The pattern has cell states that its rule lacks.</source>
        <translation>Das Muster hat Zellzustände, die seiner Regel fehlen.</translation>
    </message>
    <message>
        <source>The pattern could not be written out.</source>
        <translation>Das Muster ließ sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Other bytes follow the gzip data, and were ignored.</source>
        <translation>Auf die gzip-Daten folgen weitere Bytes, die ignoriert wurden.</translation>
    </message>
    <message>
        <source>Only the first code block was read. The text around it was ignored.</source>
        <translation>Nur der erste Codeblock wurde gelesen. Der Text darum wurde ignoriert.</translation>
    </message>
    <message>
        <source>The cells do not end in “!”, so the pattern may have been cut short.</source>
        <translation>Die Zellen enden nicht mit „!“, das Muster ist also vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The file holds a timeline. Only its first frame was read.</source>
        <translation>Die Datei enthält eine Zeitleiste. Nur ihr erstes Bild wurde gelesen.</translation>
    </message>
    <message>
        <source>That is not a Lifechain link, which starts with lifechain://.</source>
        <translation>Das ist kein Lifechain-Link; ein solcher beginnt mit lifechain://.</translation>
    </message>
    <message>
        <source>That link is cut short, or holds more than a link may. Copy it again.</source>
        <translation>Dieser Link ist abgeschnitten oder enthält mehr, als ein Link darf. Kopieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>An address in that link is damaged.</source>
        <translation>Eine Adresse in diesem Link ist beschädigt.</translation>
    </message>
    <message>
        <source>Lens is getting too many requests just now.</source>
        <translation>Lens erhält gerade zu viele Anfragen.</translation>
    </message>
    <message>
        <source>Lens gave an answer that makes no sense.</source>
        <translation>Lens gab eine unsinnige Antwort.</translation>
    </message>
    <message>
        <source>The node&apos;s URL is empty. Write one such as http://127.0.0.1:8545.</source>
        <translation>Die URL des Knotens ist leer. Schreiben Sie eine wie http://127.0.0.1:8545.</translation>
    </message>
    <message>
        <source>The node&apos;s URL is not valid. Write one such as http://127.0.0.1:8545.</source>
        <translation>Die URL des Knotens ist ungültig. Schreiben Sie eine wie http://127.0.0.1:8545.</translation>
    </message>
    <message>
        <source>The node&apos;s URL must begin with http:// or https://.</source>
        <translation>Die URL des Knotens muss mit http:// oder https:// beginnen.</translation>
    </message>
    <message>
        <source>That is not an Infura API key. A key is usually 32 letters and digits, from Infura&apos;s dashboard.</source>
        <translation>Das ist kein Infura-API-Schlüssel. Ein Schlüssel besteht meist aus 32 Buchstaben und Ziffern und steht in Infuras Dashboard.</translation>
    </message>
    <message>
        <source>The local devnet needs Node.js 18 or later, which is not installed. Everything else works without it.</source>
        <translation>Das lokale Devnet braucht Node.js 18 oder neuer, das nicht installiert ist. Alles andere funktioniert auch ohne.</translation>
    </message>
    <message>
        <source>The local devnet needs Ganache, which is not installed.</source>
        <translation>Das lokale Devnet braucht Ganache, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>The local devnet is not running. Start it in the window, or with “lifechain-cli devnet”.</source>
        <translation>Das lokale Devnet läuft nicht. Starten Sie es im Fenster oder mit „lifechain-cli devnet“.</translation>
    </message>
    <message>
        <source>The rule is empty. Write one such as B3/S23.</source>
        <translation>Die Regel ist leer. Schreiben Sie eine wie B3/S23.</translation>
    </message>
    <message>
        <source>It names no rule. Put a line such as “#R 3D4,5/5” above the cells.</source>
        <translation>Es ist keine Regel genannt. Setzen Sie eine Zeile wie „#R 3D4,5/5“ über die Zellen.</translation>
    </message>
    <message>
        <source>The pattern is larger than its torus, so cells that meet round it became one.</source>
        <translation>Das Muster ist größer als sein Torus, daher wurden Zellen, die sich ringsum treffen, zu einer.</translation>
    </message>
    <message>
        <source>The address is empty. An address is 0x and 40 hex digits.</source>
        <translation>Die Adresse ist leer. Eine Adresse besteht aus 0x und 40 Hex-Ziffern.</translation>
    </message>
    <message>
        <source>The amount must be more than 0.</source>
        <translation>Der Betrag muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>The data is not valid RLP.</source>
        <translation>Die Daten sind kein gültiges RLP.</translation>
    </message>
    <message>
        <source>The contract&apos;s answer does not have the expected form.</source>
        <translation>Die Antwort des Contracts hat nicht die erwartete Form.</translation>
    </message>
    <message>
        <source>The private key is empty. A key is 64 hex digits.</source>
        <translation>Der private Schlüssel ist leer. Ein Schlüssel besteht aus 64 Hex-Ziffern.</translation>
    </message>
    <message>
        <source>That is not a private key: it is zero, or too large for Ethereum&apos;s curve.</source>
        <translation>Das ist kein privater Schlüssel: Er ist null oder zu groß für Ethereums Kurve.</translation>
    </message>
    <message>
        <source>The recovery phrase fails its checksum, so a word is wrong or out of order.</source>
        <translation>Die Prüfsumme der Wiederherstellungsphrase stimmt nicht; ein Wort ist falsch oder an der falschen Stelle.</translation>
    </message>
    <message>
        <source>That file is not a keystore: it is not valid JSON with a “crypto” section.</source>
        <translation>Diese Datei ist kein Keystore: Sie ist kein gültiges JSON mit einem Abschnitt „crypto“.</translation>
    </message>
    <message>
        <source>The keystore asks for far more memory or work than any wallet uses, so it was not opened.</source>
        <translation>Der Keystore verlangt weit mehr Speicher oder Rechenzeit als jede Wallet und wurde daher nicht geöffnet.</translation>
    </message>
    <message>
        <source>The password is wrong for this keystore, or the keystore is damaged.</source>
        <translation>Das Passwort für diesen Keystore ist falsch, oder der Keystore ist beschädigt.</translation>
    </message>
    <message>
        <source>The password is empty. A keystore needs one, or anyone with the file has the key.</source>
        <translation>Das Passwort ist leer. Ein Keystore braucht eines, sonst hat jeder mit der Datei auch den Schlüssel.</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Die beiden Passwörter stimmen nicht überein.</translation>
    </message>
    <message>
        <source>There is no keychain to keep secrets in. Start one, such as GNOME Keyring or KWallet.</source>
        <translation>Es gibt keinen Schlüsselbund für Geheimnisse. Starten Sie einen, etwa GNOME Keyring oder KWallet.</translation>
    </message>
    <message>
        <source>The keychain is locked. Unlock it and try again.</source>
        <translation>Der Schlüsselbund ist gesperrt. Entsperren Sie ihn und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The keychain is locked, or has no such entry.</source>
        <translation>Der Schlüsselbund ist gesperrt oder hat keinen solchen Eintrag.</translation>
    </message>
    <message>
        <source>The keychain did not give back what was just stored, so it cannot be relied on.</source>
        <translation>Der Schlüsselbund gab das eben Gespeicherte nicht zurück und ist daher nicht verlässlich.</translation>
    </message>
    <message>
        <source>The keychain is locked, or holds no Infura API key. Unlock it, or enter a key in the wallet panel or with “lifechain-cli wallet infura”.</source>
        <translation>Der Schlüsselbund ist gesperrt oder enthält keinen Infura-API-Schlüssel. Entsperren Sie ihn, oder geben Sie im Wallet-Bereich oder mit „lifechain-cli wallet infura“ einen Schlüssel ein.</translation>
    </message>
    <message>
        <source>There is no account yet. Create or import one in the wallet panel, which needs a keychain. Only the local devnet works without one.</source>
        <translation>Es gibt noch kein Konto. Erstellen oder importieren Sie eines im Wallet-Bereich; dazu ist ein Schlüsselbund nötig. Nur das lokale Devnet geht ohne.</translation>
    </message>
    <message>
        <source>The keychain still has the entry that it was asked to delete.</source>
        <translation>Der Schlüsselbund enthält noch den Eintrag, den er löschen sollte.</translation>
    </message>
    <message>
        <source>“watch” draws on a terminal, and the standard output is not one. “run” prints a pattern or saves a picture of it.</source>
        <translation>„watch“ zeichnet auf einem Terminal, und die Standardausgabe ist keines. „run“ gibt ein Muster aus oder speichert ein Bild davon.</translation>
    </message>
    <message>
        <source>“watch” takes keys from the terminal, and there is none to read from.</source>
        <translation>„watch“ liest Tasten vom Terminal, und es gibt keines.</translation>
    </message>
    <message>
        <source>The node at the devnet&apos;s address is not the devnet that Lifechain launched.</source>
        <translation>Der Knoten an der Adresse des Devnets ist nicht das von Lifechain gestartete Devnet.</translation>
    </message>
    <message>
        <source>The node did not take the transaction, and it will not be sent again.</source>
        <translation>Der Knoten hat die Transaktion nicht angenommen, und sie wird nicht erneut gesendet.</translation>
    </message>
    <message>
        <source>It waits behind an earlier transaction that the node does not hold. Resend that one, or cancel it.</source>
        <translation>Sie wartet hinter einer früheren Transaktion, die der Knoten nicht hat. Senden Sie jene erneut, oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>An earlier transaction that seemed to be gone is with the node after all, so this one was not signed. Try again.</source>
        <translation>Eine frühere Transaktion, die verschwunden schien, liegt doch beim Knoten. Daher wurde diese nicht signiert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The node would not take a transaction that was resent.</source>
        <translation>Der Knoten hat eine erneut gesendete Transaktion nicht angenommen.</translation>
    </message>
    <message>
        <source>Nothing more was sent. What this command sent before that stays.</source>
        <translation>Es wurde nichts weiter gesendet. Was dieser Befehl zuvor gesendet hat, bleibt bestehen.</translation>
    </message>
    <message>
        <source>To go on, give --spent with what the budget has spent so far, or --spent 0 to begin it afresh.</source>
        <translation>Um fortzufahren, geben Sie mit --spent an, was das Budget bisher ausgegeben hat, oder beginnen Sie es mit --spent 0 von vorn.</translation>
    </message>
    <message>
        <source>The connection ended during the jump. A transaction that had left is looked for at the next one, where the jump can be resumed.</source>
        <translation>Die Verbindung endete während des Sprungs. Bei der nächsten wird nach einer bereits abgeschickten Transaktion gesucht, und der Sprung lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>Add funds to the account, or send less.</source>
        <translation>Laden Sie das Konto auf, oder senden Sie weniger.</translation>
    </message>
    <message>
        <source>The fee is above this node&apos;s ceiling. Wait until gas is cheaper, or use another node.</source>
        <translation>Die Gebühr liegt über der Obergrenze dieses Knotens. Warten Sie, bis Gas günstiger ist, oder verwenden Sie einen anderen Knoten.</translation>
    </message>
    <message>
        <source>The fee was too low for this node. Try again, which prices it anew. On the command line, --tip offers more.</source>
        <translation>Die Gebühr war diesem Knoten zu niedrig. Versuchen Sie es erneut; dabei wird sie neu berechnet. Auf der Kommandozeile bietet --tip mehr.</translation>
    </message>
    <message>
        <source>Check that the node serves the network that you mean.</source>
        <translation>Prüfen Sie, ob der Knoten zum gewünschten Netzwerk gehört.</translation>
    </message>
    <message>
        <source>Wait until pending transactions are mined, and try again.</source>
        <translation>Warten Sie, bis ausstehende Transaktionen gemint sind, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Ask for less in one transaction, or use a node that allows more.</source>
        <translation>Verlangen Sie in einer Transaktion weniger, oder verwenden Sie einen Knoten, der mehr erlaubt.</translation>
    </message>
    <message>
        <source>If that happens again, use another node.</source>
        <translation>Falls das wieder geschieht, verwenden Sie einen anderen Knoten.</translation>
    </message>
    <message>
        <source>It is cut short or damaged.</source>
        <translation>Der Inhalt ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>A newer version of Lifechain wrote it. Recover it with that one.</source>
        <translation>Eine neuere Version von Lifechain hat die Datei geschrieben. Stellen Sie sie mit dieser Version wieder her.</translation>
    </message>
    <message>
        <source>That is not a derivation path. Write one such as m/44&apos;/60&apos;/1&apos;/0/0, with numbers below 2^31.</source>
        <translation>Das ist kein Ableitungspfad. Schreiben Sie etwa m/44&apos;/60&apos;/1&apos;/0/0, mit Zahlen unter 2^31.</translation>
    </message>
    <message>
        <source>The same order is being carried out already. This one waits for it to end.</source>
        <translation>Derselbe Auftrag wird bereits ausgeführt. Dieser wartet auf dessen Ende.</translation>
    </message>
    <message>
        <source>The pattern would not fit on its grid that way. Nothing was changed.</source>
        <translation>So würde das Muster nicht auf sein Gitter passen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Waiting until the earlier transactions&apos; blocks are safe, since until then they could still cost more.</source>
        <translation>Warten, bis die Blöcke der früheren Transaktionen sicher sind, denn bis dahin könnten sie noch mehr kosten.</translation>
    </message>
    <message>
        <source>The selection stops at the edge of the grid.</source>
        <translation>Die Auswahl hält am Rand des Gitters an.</translation>
    </message>
    <message>
        <source>Cells are edited in the slices.</source>
        <translation>Zellen werden in den Schichten bearbeitet.</translation>
    </message>
    <message>
        <source>Only the whole pattern, or a selection that stays within one slice, can be flipped or turned.</source>
        <translation>Nur das ganze Muster oder eine Auswahl, die in einer Schicht bleibt, lässt sich spiegeln oder drehen.</translation>
    </message>
    <message>
        <source>There are no cells to select.</source>
        <translation>Es gibt keine Zellen zum Auswählen.</translation>
    </message>
    <message>
        <source>That pattern has no cells to paste.</source>
        <translation>Dieses Muster hat keine Zellen zum Einfügen.</translation>
    </message>
    <message>
        <source>These are gliders of the plane. The library has some for other dimensions.</source>
        <translation>Dies sind Gleiter der Ebene. Die Bibliothek hat welche für andere Dimensionen.</translation>
    </message>
    <message>
        <source>Part of the selection lay on no slice, so it went back to where it last fitted.</source>
        <translation>Ein Teil der Auswahl lag auf keiner Schicht. Sie ist daher dorthin zurückgekehrt, wo sie zuletzt passte.</translation>
    </message>
    <message>
        <source>There is no room for a glider in view.</source>
        <translation>Im sichtbaren Bereich ist kein Platz für einen Gleiter.</translation>
    </message>
    <message>
        <source>There is no room for another shape in view.</source>
        <translation>Im sichtbaren Bereich ist kein Platz für eine weitere Form.</translation>
    </message>
    <message>
        <source>The file has bytes that are not UTF-8. They show as � in its comments.</source>
        <translation>Die Datei enthält Bytes, die kein UTF-8 sind. In ihren Kommentaren erscheinen sie als �.</translation>
    </message>
    <message>
        <source>The pattern is too large to analyse: it has {count} cells, and the limit is {limit}.</source>
        <translation>Das Muster ist zu groß für die Analyse: Es hat {count} Zellen, die Grenze liegt bei {limit}.</translation>
    </message>
    <message>
        <source>The pattern is too large to analyse: its cells must lie within {limit} cells of each other.</source>
        <translation>Das Muster ist zu groß für die Analyse: Seine Zellen dürfen höchstens {limit} Zellen auseinanderliegen.</translation>
    </message>
    <message>
        <source>The census is unknown after {count} generations: the pattern has not settled by then.</source>
        <translation>Der Zensus ist nach {count} Generationen unbekannt: Das Muster ist bis dahin nicht zur Ruhe gekommen.</translation>
    </message>
    <message>
        <source>Soups are searched on the unbounded plane, and {rule} has a bounded grid.</source>
        <translation>Suppen werden auf der unbegrenzten Ebene durchsucht, und {rule} hat ein begrenztes Gitter.</translation>
    </message>
    <message>
        <source>The search was given up, because {rule} is explosive: {count} of its first {total} soups did not settle.</source>
        <translation>Die Suche wurde aufgegeben, weil {rule} explosiv ist: {count} der ersten {total} Suppen kamen nicht zur Ruhe.</translation>
    </message>
    <message>
        <source>The search is too large: it can have at most {limit} soups.</source>
        <translation>Die Suche ist zu groß: Sie darf höchstens {limit} Suppen umfassen.</translation>
    </message>
    <message>
        <source>“{text}” is not a shard. Write I/N, such as 3/8, with I at most N, and N from 1 to {limit}.</source>
        <translation>„{text}“ ist kein Teilstück. Schreiben Sie I/N, etwa 3/8, mit I höchstens N und N von 1 bis {limit}.</translation>
    </message>
    <message>
        <source>Shard {index}/{total} is already in the merge, and would count twice.</source>
        <translation>Teilstück {index}/{total} ist bereits enthalten und würde doppelt zählen.</translation>
    </message>
    <message>
        <source>It is from a different search: its rule is {rule}, not {otherRule}.</source>
        <translation>Es stammt aus einer anderen Suche: Die Regel ist {rule}, nicht {otherRule}.</translation>
    </message>
    <message>
        <source>It is from a different search: its seed is “{text}”, not “{otherText}”.</source>
        <translation>Es stammt aus einer anderen Suche: Der Startwert ist „{text}“, nicht „{otherText}“.</translation>
    </message>
    <message>
        <source>It is from a different search: that has {count} soups in all, not {expected}.</source>
        <translation>Es stammt aus einer anderen Suche: Diese hat insgesamt {count} Suppen, nicht {expected}.</translation>
    </message>
    <message>
        <source>It is from a different search: that is cut into {count} shards, not {expected}.</source>
        <translation>Es stammt aus einer anderen Suche: Diese hat {count} Teilstücke, nicht {expected}.</translation>
    </message>
    <message>
        <source>Frame {index} has cells that are neither dead nor alive. Only rules with two states are learnt.</source>
        <translation>Bild {index} hat Zellen, die weder tot noch lebendig sind. Nur Regeln mit zwei Zuständen werden ermittelt.</translation>
    </message>
    <message>
        <source>Frame {index} has cells outside the grid {grid}.</source>
        <translation>Bild {index} hat Zellen außerhalb des Gitters {grid}.</translation>
    </message>
    <message>
        <source>Frame {index} does not have the same dimensions as the first.</source>
        <translation>Bild {index} hat nicht dieselben Dimensionen wie das erste.</translation>
    </message>
    <message>
        <source>The frames are not consecutive: frame {index} is generation {generation}, and the one before it is generation {otherGeneration}.</source>
        <translation>Die Bilder folgen nicht aufeinander: Bild {index} ist Generation {generation}, das davor Generation {otherGeneration}.</translation>
    </message>
    <message>
        <source>The pattern is too large to search for a predecessor: the box would be {width}×{height} and {count} deep in time, and the limit is {limit} cells in all.</source>
        <translation>Das Muster ist zu groß für die Vorgängersuche: Der Rahmen wäre {width}×{height} groß und zeitlich {count} tief, die Grenze liegt bei insgesamt {limit} Zellen.</translation>
    </message>
    <message>
        <source>That is too many generations: the limit is {limit}.</source>
        <translation>Das sind zu viele Generationen: Die Grenze liegt bei {limit}.</translation>
    </message>
    <message>
        <source>The font has no “{symbol}”. It has A to Z, the digits, and ! ? . , : &apos; - +</source>
        <translation>Die Schrift hat kein „{symbol}“. Sie hat A bis Z, die Ziffern und ! ? . , : &apos; - +</translation>
    </message>
    <message>
        <source>The text needs {width}×{height} cells, which is too large for the grid {grid}.</source>
        <translation>Der Text braucht {width}×{height} Zellen, zu viel für das Gitter {grid}.</translation>
    </message>
    <message>
        <source>“{path}” is not a whole soup search, as “census” saves with -o or prints with --json.</source>
        <translation>„{path}“ ist keine vollständige Suppensuche, wie „census“ sie mit -o speichert oder mit --json ausgibt.</translation>
    </message>
    <message>
        <source>“{path}” is a soup search of version {version}, which needs a newer Lifechain.</source>
        <translation>„{path}“ ist eine Suppensuche der Version {version}, die ein neueres Lifechain braucht.</translation>
    </message>
    <message>
        <source>The soup search “{path}” is damaged: “{name}” is missing or wrong.</source>
        <translation>Die Suppensuche „{path}“ ist beschädigt: „{name}“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>“{path}” cannot be merged.</source>
        <translation>„{path}“ lässt sich nicht zusammenführen.</translation>
    </message>
    <message>
        <source>{option} does not go with {otherOption}.</source>
        <translation>{option} passt nicht zu {otherOption}.</translation>
    </message>
    <message>
        <source>{option} needs {otherOption}.</source>
        <translation>{option} braucht {otherOption}.</translation>
    </message>
    <message>
        <source>A search is saved as JSON, but “{path}” is a pattern&apos;s name. For one soup, use --soup.</source>
        <translation>Eine Suche wird als JSON gespeichert, aber „{path}“ ist der Name eines Musters. Für eine einzelne Suppe gibt es --soup.</translation>
    </message>
    <message>
        <source>The contract at {contract} is not an arena.</source>
        <translation>Der Contract unter {contract} ist keine Arena.</translation>
    </message>
    <message>
        <source>The contract at {contract} is not a challenge.</source>
        <translation>Der Contract unter {contract} ist kein Wettbewerb.</translation>
    </message>
    <message>
        <source>The contract at {contract} is of version {version}, and this Lifechain understands up to {limit}. Update it.</source>
        <translation>Der Contract unter {contract} hat Version {version}, dieses Lifechain versteht höchstens {limit}. Aktualisieren Sie es.</translation>
    </message>
    <message>
        <source>The contract at {contract} gave an answer that makes no sense.</source>
        <translation>Der Contract unter {contract} gab eine unsinnige Antwort.</translation>
    </message>
    <message>
        <source>The list of arenas in {path} is damaged or cannot be written. Mend it, or move it away.</source>
        <translation>Die Liste der Arenen in {path} ist beschädigt oder nicht beschreibbar. Reparieren oder verschieben Sie sie.</translation>
    </message>
    <message>
        <source>The list of arenas in {path} was written by a newer Lifechain, so it is left alone.</source>
        <translation>Die Liste der Arenen in {path} stammt von einem neueren Lifechain und bleibt daher unangetastet.</translation>
    </message>
    <message>
        <source>The challenge {contract} belongs to another arena, {arena}.</source>
        <translation>Der Wettbewerb {contract} gehört zu einer anderen Arena, {arena}.</translation>
    </message>
    <message>
        <source>A name must have from 1 to {limit} bytes.</source>
        <translation>Ein Name muss 1 bis {limit} Bytes lang sein.</translation>
    </message>
    <message>
        <source>“{text}” is not a list of payoffs. Write four whole numbers R,S,T,P such as 3,0,5,1, each within ±2,147,483,647.</source>
        <translation>„{text}“ ist keine Liste von Auszahlungen. Schreiben Sie vier ganze Zahlen R,S,T,P wie 3,0,5,1, jede innerhalb von ±2.147.483.647.</translation>
    </message>
    <message>
        <source>This game can have from 1 to {limit} turns, so that every match fits one transaction.</source>
        <translation>Dieses Spiel kann 1 bis {limit} Runden haben, damit jede Partie in eine Transaktion passt.</translation>
    </message>
    <message>
        <source>With {count} turns, the gas for a move must be from {least} to {limit}, so that every match fits one transaction.</source>
        <translation>Bei {count} Runden muss das Gas pro Zug zwischen {least} und {limit} liegen, damit jede Partie in eine Transaktion passt.</translation>
    </message>
    <message>
        <source>A comment must have from 1 to {limit} bytes.</source>
        <translation>Ein Kommentar muss 1 bis {limit} Bytes lang sein.</translation>
    </message>
    <message>
        <source>So long a match leaves {gas} gas for a move, and a strategy that reads the whole history may run out.</source>
        <translation>In einer so langen Partie bleiben {gas} Gas pro Zug. Für eine Strategie, die den ganzen Verlauf liest, reicht das vielleicht nicht.</translation>
    </message>
    <message>
        <source>“{text}” cannot be a handle. Use 1 to {limit} of the letters a–z, the digits, “-” and “_”.</source>
        <translation>„{text}“ ist als Profilname nicht möglich. Verwenden Sie 1 bis {limit} Zeichen aus a–z, Ziffern, „-“ und „_“.</translation>
    </message>
    <message>
        <source>The handle “{name}” belongs to {account}.</source>
        <translation>Der Profilname „{name}“ gehört {account}.</translation>
    </message>
    <message>
        <source>There is no profile “{name}”.</source>
        <translation>Es gibt kein Profil „{name}“.</translation>
    </message>
    <message>
        <source>There is no profile number {id}.</source>
        <translation>Es gibt kein Profil Nummer {id}.</translation>
    </message>
    <message>
        <source>Only the owner of profile number {id} may do that, and its owner is {account}.</source>
        <translation>Das darf nur der Eigentümer von Profil Nummer {id}, und das ist {account}.</translation>
    </message>
    <message>
        <source>There is no built-in strategy “{name}”. There are: {choices}.</source>
        <translation>Es gibt keine eingebaute Strategie „{name}“. Es gibt: {choices}.</translation>
    </message>
    <message>
        <source>{contract} is not a strategy: it is a challenge, has no code, or does not name its owner&apos;s profile.</source>
        <translation>{contract} ist keine Strategie: Es ist ein Wettbewerb, hat keinen Code oder nennt nicht das Profil seines Eigentümers.</translation>
    </message>
    <message>
        <source>The strategy {contract} plays another game than this challenge&apos;s.</source>
        <translation>Die Strategie {contract} spielt ein anderes Spiel als dieser Wettbewerb.</translation>
    </message>
    <message>
        <source>The strategy {contract} asked to be registered, but nothing shows that its owner agreed.</source>
        <translation>Die Strategie {contract} bat um Anmeldung, aber nichts belegt die Zustimmung ihres Eigentümers.</translation>
    </message>
    <message>
        <source>The strategy {contract} is already listed in the arena.</source>
        <translation>Die Strategie {contract} ist in der Arena bereits gelistet.</translation>
    </message>
    <message>
        <source>The strategy {contract} is already registered for this challenge.</source>
        <translation>Die Strategie {contract} ist für diesen Wettbewerb bereits angemeldet.</translation>
    </message>
    <message>
        <source>The strategy {contract} is not registered for this challenge.</source>
        <translation>Die Strategie {contract} ist für diesen Wettbewerb nicht angemeldet.</translation>
    </message>
    <message>
        <source>The challenge is full: it has {limit} strategies.</source>
        <translation>Der Wettbewerb ist voll: Er hat {limit} Strategien.</translation>
    </message>
    <message>
        <source>{name}, the last contract of the source, is not a strategy. Derive it from Bot or DuelBot.</source>
        <translation>{name}, der letzte Vertrag im Quelltext, ist keine Strategie. Leiten Sie ihn von Bot oder DuelBot ab.</translation>
    </message>
    <message>
        <source>{name} is written for another game than the one that is chosen.</source>
        <translation>{name} ist für ein anderes als das gewählte Spiel geschrieben.</translation>
    </message>
    <message>
        <source>Only {count} of {total} matches were played. Run the same command again for the rest.</source>
        <translation>Nur {count} von {total} Partien wurden gespielt. Führen Sie für den Rest denselben Befehl erneut aus.</translation>
    </message>
    <message>
        <source>The budget has {funds} left, and the next transaction may cost {cost}.</source>
        <translation>Im Budget sind noch {funds}, und die nächste Transaktion kann {cost} kosten.</translation>
    </message>
    <message>
        <source>{count} matches between other people&apos;s strategies are left to them, since a stranger&apos;s strategy can burn gas. --all plays those too.</source>
        <translation>{count} Partien zwischen Strategien anderer bleiben diesen überlassen, da eine fremde Strategie Gas verbrennen kann. --all spielt auch diese.</translation>
    </message>
    <message>
        <source>The source is longer than {limitKiB} KiB.</source>
        <translation>Der Quelltext ist länger als {limitKiB} KiB.</translation>
    </message>
    <message>
        <source>The Solidity compiler ended unexpectedly: {reason}</source>
        <translation>Der Solidity-Compiler endete unerwartet: {reason}</translation>
    </message>
    <message>
        <source>The Solidity compiler had not finished after {seconds} s.</source>
        <translation>Der Solidity-Compiler war nach {seconds} s nicht fertig.</translation>
    </message>
    <message>
        <source>The source does not compile: {reason}</source>
        <translation>Der Quelltext lässt sich nicht kompilieren: {reason}</translation>
    </message>
    <message>
        <source>The source does not compile. Line {line}, column {position}: {reason}</source>
        <translation>Der Quelltext lässt sich nicht kompilieren. Zeile {line}, Spalte {position}: {reason}</translation>
    </message>
    <message>
        <source>That link is of version {text}, from a newer Lifechain. Update Lifechain to open it.</source>
        <translation>Dieser Link hat Version {text} und stammt von einem neueren Lifechain. Aktualisieren Sie Lifechain, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>That link is for {name}, and you are connected to {otherName}. It opens once you connect there.</source>
        <translation>Dieser Link gilt für {name}, Sie sind aber mit {otherName} verbunden. Er öffnet sich, sobald Sie sich dorthin verbinden.</translation>
    </message>
    <message>
        <source>Lens could not be reached at {host}.</source>
        <translation>Lens war unter {host} nicht erreichbar.</translation>
    </message>
    <message>
        <source>Lens is not available just now (HTTP {status}).</source>
        <translation>Lens ist gerade nicht verfügbar (HTTP {status}).</translation>
    </message>
    <message>
        <source>Lens refused the request: “{reason}”.</source>
        <translation>Lens lehnte die Anfrage ab: „{reason}“.</translation>
    </message>
    <message>
        <source>The node at {host} serves chain {id}, not chain {expected}.</source>
        <translation>Der Knoten unter {host} bedient Chain {id}, nicht Chain {expected}.</translation>
    </message>
    <message>
        <source>The node at {host} was started afresh, and its earlier worlds and funds are gone. Connect again to use its new chain.</source>
        <translation>Der Knoten unter {host} wurde neu aufgesetzt; seine früheren Welten und Guthaben sind weg. Verbinden Sie sich erneut, um seine neue Chain zu nutzen.</translation>
    </message>
    <message>
        <source>{name} uses real money, so nothing is signed there without a confirmation.</source>
        <translation>{name} verwendet echtes Geld, daher wird dort nichts ohne Bestätigung signiert.</translation>
    </message>
    <message>
        <source>Chain {id} is not a local or test network that Lifechain knows, so it may use real money, and nothing is signed there without a confirmation.</source>
        <translation>Chain {id} ist kein lokales Netz oder Testnetz, das Lifechain kennt. Sie könnte echtes Geld verwenden, daher wird dort nichts ohne Bestätigung signiert.</translation>
    </message>
    <message>
        <source>The account {account} is empty: it has no {coin} to pay for gas. Send it some funds first.</source>
        <translation>Das Konto {account} ist leer: Es hat keine {coin}, um Gas zu bezahlen. Senden Sie ihm zuerst Guthaben.</translation>
    </message>
    <message>
        <source>The account {account} has insufficient funds: it holds {funds} {coin}, and this may cost up to {cost} {coin}.</source>
        <translation>Das Guthaben des Kontos {account} reicht nicht: Es hat {funds} {coin}, und dies kann bis zu {cost} {coin} kosten.</translation>
    </message>
    <message>
        <source>This needs {gas} gas, and one transaction may use only {limit}.</source>
        <translation>Dies braucht {gas} Gas, eine Transaktion darf aber nur {limit} verbrauchen.</translation>
    </message>
    <message>
        <source>The transaction {hash} was mined but reverted, so it changed nothing.</source>
        <translation>Die Transaktion {hash} wurde bestätigt, aber zurückgerollt, und hat daher nichts geändert.</translation>
    </message>
    <message>
        <source>The transaction {hash} was sent, but is not mined after {seconds} s. It may still be. It is looked for when this account is next used, and can be sped up or cancelled.</source>
        <translation>Die Transaktion {hash} wurde gesendet, ist aber nach {seconds} s nicht gemint. Das kann noch geschehen. Bei der nächsten Nutzung dieses Kontos wird nach ihr gesucht, und sie lässt sich beschleunigen oder abbrechen.</translation>
    </message>
    <message>
        <source>The transaction {hash} may have been sent and may still be mined. It is looked for when this account is next used.</source>
        <translation>Die Transaktion {hash} wurde vielleicht gesendet und kann noch gemint werden. Bei der nächsten Nutzung dieses Kontos wird nach ihr gesucht.</translation>
    </message>
    <message>
        <source>The transaction {hash} was mined, but the node gives no receipt that says how it ended. Look it up in a block explorer, or use another node. The account can be used as before.</source>
        <translation>Die Transaktion {hash} wurde gemint, aber der Knoten liefert keine Quittung, aus der ihr Ausgang hervorgeht. Sehen Sie in einem Block-Explorer nach, oder verwenden Sie einen anderen Knoten. Das Konto lässt sich wie bisher nutzen.</translation>
    </message>
    <message>
        <source>At {price} gwei for a unit of gas the fee could be {cost} {coin}, which is above the ceiling of {ceiling} {coin} for one transaction. Wait for lower fees or use another node. On the command line, --max-tx-fee sets another ceiling.</source>
        <translation>Bei {price} Gwei je Gaseinheit könnte die Gebühr {cost} {coin} betragen und läge damit über der Obergrenze von {ceiling} {coin} für eine Transaktion. Warten Sie auf niedrigere Gebühren, oder verwenden Sie einen anderen Knoten. Auf der Kommandozeile setzt --max-tx-fee eine andere Obergrenze.</translation>
    </message>
    <message>
        <source>Gas costs {price} gwei, which is above the ceiling of {ceiling} gwei.</source>
        <translation>Gas kostet {price} Gwei, mehr als die Obergrenze von {ceiling} Gwei.</translation>
    </message>
    <message>
        <source>The budget “{name}” is spent: it has {funds} {coin} left, and this may cost up to {cost} {coin}.</source>
        <translation>Das Budget „{name}“ ist aufgebraucht: Es hat noch {funds} {coin}, und dies kann bis zu {cost} {coin} kosten.</translation>
    </message>
    <message>
        <source>Gas is too dear for the budget “{name}” just now: it has {funds} {coin} left, and this may cost up to {cost} {coin}.</source>
        <translation>Gas ist für das Budget „{name}“ gerade zu teuer: Es hat noch {funds} {coin}, und dies kann bis zu {cost} {coin} kosten.</translation>
    </message>
    <message>
        <source>Gas is too dear for the account {account} just now: it holds {funds} {coin}, and this may cost up to {cost} {coin}.</source>
        <translation>Gas ist für das Konto {account} gerade zu teuer: Es hat {funds} {coin}, und dies kann bis zu {cost} {coin} kosten.</translation>
    </message>
    <message>
        <source>The budget “{name}” has spent {cost} {coin} more than its limit. Either the limit was lowered, or the chain charged a fee that no signature caps.</source>
        <translation>Das Budget „{name}“ hat sein Limit um {cost} {coin} überschritten. Entweder wurde das Limit gesenkt, oder die Chain verlangte eine Gebühr, die keine Signatur begrenzt.</translation>
    </message>
    <message>
        <source>It was cancelled, by the transaction {hash}.</source>
        <translation>Sie wurde durch die Transaktion {hash} abgebrochen.</translation>
    </message>
    <message>
        <source>The local chain was reset to an earlier block, and has lost {count} of this account&apos;s transactions. They are not sent again.</source>
        <translation>Die lokale Chain wurde auf einen früheren Block zurückgesetzt und hat {count} der Transaktionen dieses Kontos verloren. Sie werden nicht erneut gesendet.</translation>
    </message>
    <message>
        <source>The same payment was cut short earlier and has now been made, as {hash}, so nothing more was sent. To pay a second time, repeat it once more.</source>
        <translation>Dieselbe Zahlung wurde zuvor unterbrochen und ist nun als {hash} erfolgt, daher wurde nichts weiter gesendet. Um ein zweites Mal zu zahlen, wiederholen Sie sie noch einmal.</translation>
    </message>
    <message>
        <source>The same command was cut short earlier, and what it had sent has now been mined, as {hash}, so nothing more was sent. To do it again in full, repeat it once more.</source>
        <translation>Derselbe Befehl wurde zuvor unterbrochen, und das von ihm Gesendete ist nun als {hash} bestätigt, daher wurde nichts weiter gesendet. Um ihn erneut ganz auszuführen, wiederholen Sie ihn noch einmal.</translation>
    </message>
    <message>
        <source>The same deployment was cut short earlier, and has now made the contract {contract}, as {hash}, so nothing more was sent. To deploy a second one, repeat it once more.</source>
        <translation>Dieselbe Bereitstellung wurde zuvor unterbrochen und hat nun als {hash} den Vertrag {contract} erzeugt, daher wurde nichts weiter gesendet. Für einen zweiten wiederholen Sie sie noch einmal.</translation>
    </message>
    <message>
        <source>Only {count} of the {total} generations were stepped.</source>
        <translation>Nur {count} der {total} Generationen wurden ausgeführt.</translation>
    </message>
    <message>
        <source>This chain does not have {count} of this account&apos;s transactions, which were probably made on a fork. They are not sent here.</source>
        <translation>Auf dieser Chain fehlen {count} Transaktionen dieses Kontos, die wohl auf einem Fork entstanden sind. Sie werden nicht hierher gesendet.</translation>
    </message>
    <message>
        <source>The node does not hold the transaction {hash}. It is sent again only if you ask, with Resend or “wallet resume”. Otherwise a later transaction of this account takes its place.</source>
        <translation>Der Knoten hat die Transaktion {hash} nicht. Sie wird nur auf Ihren Wunsch erneut gesendet, mit „Erneut senden“ oder „wallet resume“. Sonst tritt eine spätere Transaktion dieses Kontos an ihre Stelle.</translation>
    </message>
    <message>
        <source>The node does not hold the transaction {hash}. It may have been meant for a fork, so it is never sent here. If you want it, repeat what made it, which takes its place.</source>
        <translation>Der Knoten hat die Transaktion {hash} nicht. Sie war vielleicht für einen Fork bestimmt und wird daher nie hierher gesendet. Wenn Sie sie wollen, wiederholen Sie den Vorgang; er tritt an ihre Stelle.</translation>
    </message>
    <message>
        <source>Nothing was sent, because the same was signed earlier, as {hash}, and could still run as well. It waits behind a dropped transaction: resend or cancel that one first.</source>
        <translation>Es wurde nichts gesendet, denn dasselbe wurde schon als {hash} signiert und könnte ebenfalls noch ausgeführt werden. Es wartet hinter einer verworfenen Transaktion: Senden Sie zuerst jene erneut, oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>This account has sent transactions that the journal does not hold, and that may be steps of this world. If the journal was lost, the budget “{name}” has spent more than it shows.</source>
        <translation>Dieses Konto hat Transaktionen gesendet, die nicht im Journal stehen und Schritte dieser Welt sein können. Falls das Journal verloren ging, hat das Budget „{name}“ mehr ausgegeben, als es anzeigt.</translation>
    </message>
    <message>
        <source>The contract reverted, saying “{reason}”.</source>
        <translation>Der Contract brach ab mit der Meldung „{reason}“.</translation>
    </message>
    <message>
        <source>The contract reverted with Solidity&apos;s panic code {text}.</source>
        <translation>Der Contract brach mit Soliditys Panic-Code {text} ab.</translation>
    </message>
    <message>
        <source>The contract reverted with an error of its own, {text}.</source>
        <translation>Der Contract brach mit einem eigenen Fehler ab: {text}.</translation>
    </message>
    <message>
        <source>{port} is not a port. Ports go up to 65535.</source>
        <translation>{port} ist kein Port. Ports reichen bis 65535.</translation>
    </message>
    <message>
        <source>“{text}” is not a time. Write seconds, such as 60 or 0.5, up to a year.</source>
        <translation>„{text}“ ist keine Zeitangabe. Schreiben Sie Sekunden, etwa 60 oder 0.5, bis zu einem Jahr.</translation>
    </message>
    <message>
        <source>“{text}” does not name a board. Give the 64 hex digits that “chain get” shows as its board.</source>
        <translation>„{text}“ bezeichnet kein Spielfeld. Geben Sie die 64 Hex-Ziffern an, die „chain get“ als „board“ zeigt.</translation>
    </message>
    <message>
        <source>{account} has edited the board at generation {generation}, perhaps after you read it, so it was not overwritten. Name the board that you saw with --if-board.</source>
        <translation>{account} hat das Spielfeld in Generation {generation} bearbeitet, vielleicht nachdem Sie es gelesen haben; es wurde daher nicht überschrieben. Nennen Sie das gesehene Spielfeld mit --if-board.</translation>
    </message>
    <message>
        <source>The board was edited at generation {generation}, perhaps after you read it, and that edit will be overwritten. To be refused instead, name the board that you saw with --if-board.</source>
        <translation>Das Spielfeld wurde in Generation {generation} bearbeitet, vielleicht nachdem Sie es gelesen haben, und diese Änderung wird überschrieben. Um stattdessen abgewiesen zu werden, nennen Sie das gesehene Spielfeld mit --if-board.</translation>
    </message>
    <message>
        <source>The board may have been edited at generation {generation}: its history cannot be read. To be sure, name the board that you saw with --if-board.</source>
        <translation>Das Spielfeld wurde vielleicht in Generation {generation} bearbeitet: Sein Verlauf ist nicht lesbar. Nennen Sie zur Sicherheit das gesehene Spielfeld mit --if-board.</translation>
    </message>
    <message>
        <source>That is too large to turn or flip on hexagons: it must be less than 2^62 cells wide and high, and occupy at most {limit} squares of 32×32.</source>
        <translation>Das ist zu groß, um es auf einem Sechseckgitter zu drehen oder zu spiegeln: Es muss weniger als 2^62 Zellen breit und hoch sein und darf höchstens {limit} Quadrate zu 32×32 belegen.</translation>
    </message>
    <message>
        <source>The selection is too large to fill: it may have up to {limit} cells.</source>
        <translation>Die Auswahl ist zu groß zum Füllen: Sie darf bis zu {limit} Zellen haben.</translation>
    </message>
    <message>
        <source>“{text}” is not a density. Write a percentage from 0 to 100.</source>
        <translation>„{text}“ ist keine Dichte. Schreiben Sie einen Prozentwert von 0 bis 100.</translation>
    </message>
    <message>
        <source>“{text}” is not a seed. Write a whole number of up to 19 digits.</source>
        <translation>„{text}“ ist kein Startwert. Schreiben Sie eine ganze Zahl mit bis zu 19 Ziffern.</translation>
    </message>
    <message>
        <source>Selected cells that are off the grid until you move them back: {cells}.</source>
        <translation>Ausgewählte Zellen, die außerhalb des Gitters liegen, bis Sie sie zurückschieben: {cells}.</translation>
    </message>
    <message>
        <source>That pattern was made for {rule}, and here the rule is {otherRule}.</source>
        <translation>Dieses Muster wurde für {rule} gemacht, hier gilt die Regel {otherRule}.</translation>
    </message>
    <message>
        <source>That pattern is in {dimensions}D, and cannot be put into this one. Open it in a tab of its own.</source>
        <translation>Jenes Muster ist {dimensions}D und passt nicht in dieses. Öffnen Sie es in einem eigenen Tab.</translation>
    </message>
    <message>
        <source>A pattern in other dimensions can be pasted if it has at most {cells} cells.</source>
        <translation>Ein Muster in anderen Dimensionen lässt sich einfügen, wenn es höchstens {cells} Zellen hat.</translation>
    </message>
    <message>
        <source>Cells beyond the edge of the grid were dropped: {cells}.</source>
        <translation>Zellen jenseits des Gitterrands wurden verworfen: {cells}.</translation>
    </message>
    <message>
        <source>Cells in states that this rule lacks were dropped: {cells}.</source>
        <translation>Zellen in Zuständen, die dieser Regel fehlen, wurden verworfen: {cells}.</translation>
    </message>
    <message>
        <source>Cells that lay on no slice were dropped: {cells}.</source>
        <translation>Zellen, die auf keiner Schicht lagen, wurden verworfen: {cells}.</translation>
    </message>
    <message>
        <source>At that cell size, {width}×{height} cells make too large a picture: it may have {side} pixels a side, and {limit} million in all. Choose smaller cells, or leave their size open.</source>
        <translation>Bei dieser Zellgröße ergeben {width}×{height} Zellen ein zu großes Bild: Es darf {side} Pixel pro Seite und insgesamt {limit} Millionen haben. Wählen Sie kleinere Zellen oder lassen Sie die Größe offen.</translation>
    </message>
    <message>
        <source>An SVG drawing may be {side} cells a side, with up to {limit} live ones. Use PNG for this pattern.</source>
        <translation>Eine SVG-Zeichnung darf {side} Zellen pro Seite haben, davon bis zu {limit} lebende. Verwenden Sie für dieses Muster PNG.</translation>
    </message>
    <message>
        <source>That makes {count} frames, and a GIF may have {limit}. Shorten it, or leave more generations between frames.</source>
        <translation>Das ergibt {count} Bilder, ein GIF darf {limit} haben. Wählen Sie eine kürzere Länge oder mehr Generationen zwischen den Bildern.</translation>
    </message>
    <message>
        <source>That makes {count} rows, and the most is {limit}. Shorten it, or leave more generations between rows.</source>
        <translation>Das ergibt {count} Zeilen, möglich sind höchstens {limit}. Wählen Sie eine kürzere Länge oder mehr Generationen zwischen den Zeilen.</translation>
    </message>
    <message>
        <source>“{text}” is not one of the first {dimensions} of the axes x, y, z, w, v and u, each named once, alone or with = and a coordinate.</source>
        <translation>„{text}“ ist keine der ersten {dimensions} der Achsen x, y, z, w, v und u, jede einmal genannt, allein oder mit = und einer Koordinate.</translation>
    </message>
    <message>
        <source>The picture of a line has a row for each generation, and may have {limit}.</source>
        <translation>Das Bild einer Linie hat eine Zeile pro Generation und darf {limit} haben.</translation>
    </message>
    <message>
        <source>A GIF can show from 1 to {limit} frames a second.</source>
        <translation>Ein GIF kann 1 bis {limit} Bilder pro Sekunde zeigen.</translation>
    </message>
    <message>
        <source>The {name} engine runs only the unbounded plane, and this pattern is on a bounded grid. Use the engine “auto” or “dense”.</source>
        <translation>Die Engine {name} führt nur die unbegrenzte Ebene aus, dieses Muster liegt aber auf einem begrenzten Gitter. Verwenden Sie „auto“ oder „dense“.</translation>
    </message>
    <message>
        <source>The cells are too far apart to run: they must lie within 2^{limitBits} cells of each other.</source>
        <translation>Die Zellen liegen zum Ausführen zu weit auseinander: Ihr Abstand darf höchstens 2^{limitBits} Zellen betragen.</translation>
    </message>
    <message>
        <source>The pattern is too large to run: it occupies more than {limit} squares of 32×32 cells.</source>
        <translation>Das Muster ist zu groß zum Ausführen: Es belegt mehr als {limit} Quadrate zu 32×32 Zellen.</translation>
    </message>
    <message>
        <source>Running the pattern needs at least {neededMiB} MiB of memory, and the limit is {allowedMiB} MiB.</source>
        <translation>Das Muster braucht mindestens {neededMiB} MiB Speicher, die Grenze liegt bei {allowedMiB} MiB.</translation>
    </message>
    <message>
        <source>The pattern does not fit the memory limit of {allowedMiB} MiB.</source>
        <translation>Das Muster passt nicht in die Speichergrenze von {allowedMiB} MiB.</translation>
    </message>
    <message>
        <source>The run stopped at generation {generation}, because the pattern outgrew the memory limit of {allowedMiB} MiB.</source>
        <translation>Der Lauf hielt in Generation {generation} an, weil das Muster über die Speichergrenze von {allowedMiB} MiB hinauswuchs.</translation>
    </message>
    <message>
        <source>The run stopped at generation {generation}, because a cell is {limit} from the origin, where space ends.</source>
        <translation>Der Lauf hielt in Generation {generation} an, weil eine Zelle {limit} vom Ursprung entfernt ist, wo der Raum endet.</translation>
    </message>
    <message>
        <source>The edit was not made, because it would pass the memory limit of {allowedMiB} MiB.</source>
        <translation>Die Änderung unterblieb, weil sie die Speichergrenze von {allowedMiB} MiB überschreiten würde.</translation>
    </message>
    <message>
        <source>It is larger than the limit of {limitMiB} MiB.</source>
        <translation>Der Inhalt übersteigt die Grenze von {limitMiB} MiB.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit: {limitMiB} MiB, or {sizeMiB} MiB if that is over {ratio} times its packed size.</source>
        <translation>Entpackt übersteigt der Inhalt die Grenze: {limitMiB} MiB, oder {sizeMiB} MiB, wenn das mehr als das {ratio}-Fache der gepackten Größe ist.</translation>
    </message>
    <message>
        <source>It is not a pattern: line {line} reads “{text}”, and no line is a header such as “x = 3, y = 3”. Lifechain reads RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell and apgcodes.</source>
        <translation>Das ist kein Muster: Zeile {line} lautet „{text}“, und keine Zeile ist eine Kopfzeile wie „x = 3, y = 3“. Lifechain liest RLE, Plaintext, Life 1.05 und 1.06, Macrocell, MCell und apgcodes.</translation>
    </message>
    <message>
        <source>It is in the {format} format. Lifechain reads RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell and apgcodes, plain or gzipped.</source>
        <translation>Das Format ist {format}. Lifechain liest RLE, Plaintext, Life 1.05 und 1.06, Macrocell, MCell und apgcodes, auch mit gzip gepackt.</translation>
    </message>
    <message>
        <source>The header on line {line}, “{text}”, needs a width and a height, as in “x = 3, y = 3, rule = B3/S23”.</source>
        <translation>Die Kopfzeile in Zeile {line}, „{text}“, braucht Breite und Höhe, wie in „x = 3, y = 3, rule = B3/S23“.</translation>
    </message>
    <message>
        <source>The rule on line {line} cannot be used.</source>
        <translation>Die Regel in Zeile {line} ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>Line {line} has “{text}”. Write whole numbers below 2^{limitBits}, as in “Pos=-5,7 Gen=120”.</source>
        <translation>Zeile {line} enthält „{text}“. Schreiben Sie ganze Zahlen unter 2^{limitBits}, wie in „Pos=-5,7 Gen=120“.</translation>
    </message>
    <message>
        <source>Line {line} has “{symbol}” among the cells, where only counts, states such as b and o, $ and ! belong.</source>
        <translation>Zeile {line} enthält „{symbol}“ zwischen den Zellen, wo nur Anzahlen, Zustände wie b und o, $ und ! hingehören.</translation>
    </message>
    <message>
        <source>Line {line} has the cell state “{symbol}”, but the rule has only {states} states.</source>
        <translation>Zeile {line} enthält den Zellzustand „{symbol}“, die Regel hat aber nur {states} Zustände.</translation>
    </message>
    <message>
        <source>Line {line} has a run of length 0.</source>
        <translation>Zeile {line} enthält eine Folge der Länge 0.</translation>
    </message>
    <message>
        <source>A run on line {line} goes too far: a pattern must be less than 2^{limitBits} cells wide and high.</source>
        <translation>Eine Folge in Zeile {line} reicht zu weit: Ein Muster muss weniger als 2^{limitBits} Zellen breit und hoch sein.</translation>
    </message>
    <message>
        <source>By line {line} the pattern has too many cells: the limit is {limit} occupied squares of 32×32, or fewer if they lie far apart.</source>
        <translation>Bis Zeile {line} hat das Muster zu viele Zellen: Die Grenze liegt bei {limit} belegten Quadraten zu 32×32, bei großen Abständen darunter.</translation>
    </message>
    <message>
        <source>Line {line} has “{symbol}” in a row of cells, where only “.”, “O” and “*” belong.</source>
        <translation>Zeile {line} enthält „{symbol}“ in einer Zellenreihe, wo nur „.“, „O“ und „*“ hingehören.</translation>
    </message>
    <message>
        <source>Line {line} reads “{text}”. It needs two whole numbers, x and y, each less than 2^{limitBits} from 0.</source>
        <translation>Zeile {line} lautet „{text}“. Nötig sind zwei ganze Zahlen x und y, jede weniger als 2^{limitBits} von 0 entfernt.</translation>
    </message>
    <message>
        <source>Line {line}, “{text}”, is not a macrocell node. That is up to 8×8 cells in “.”, “*” and “$”, or a level and four numbers.</source>
        <translation>Zeile {line}, „{text}“, ist kein Macrocell-Knoten. Ein solcher besteht aus bis zu 8×8 Zellen aus „.“, „*“ und „$“ oder aus einer Stufe und vier Zahlen.</translation>
    </message>
    <message>
        <source>The node on line {line} refers to node {id}, which is itself or does not come before it.</source>
        <translation>Der Knoten in Zeile {line} verweist auf Knoten {id}, der er selbst ist oder nicht vor ihm steht.</translation>
    </message>
    <message>
        <source>The node on line {line} has level {level}, so it cannot hold node {id}, which has level {otherLevel}.</source>
        <translation>Der Knoten in Zeile {line} hat Stufe {level} und kann daher Knoten {id} mit Stufe {otherLevel} nicht enthalten.</translation>
    </message>
    <message>
        <source>The node on line {line} is too deep: the limit is {limit} levels.</source>
        <translation>Der Knoten in Zeile {line} ist zu tief: Die Grenze liegt bei {limit} Stufen.</translation>
    </message>
    <message>
        <source>By line {line} the tree has too many nodes: they would pass the limit of about 1 GiB in memory.</source>
        <translation>Bis Zeile {line} hat der Baum zu viele Knoten: Sie würden die Grenze von etwa 1 GiB im Speicher überschreiten.</translation>
    </message>
    <message>
        <source>Line {line} reads “{text}”, but a generation is a whole number from 0 and below 2^{limitBits}.</source>
        <translation>Zeile {line} lautet „{text}“, eine Generation ist aber eine ganze Zahl ab 0 und unter 2^{limitBits}.</translation>
    </message>
    <message>
        <source>The board on line {line}, “{text}”, needs a width and a height, as in “300x200”.</source>
        <translation>Das Spielfeld in Zeile {line}, „{text}“, braucht Breite und Höhe, wie in „300x200“.</translation>
    </message>
    <message>
        <source>Line {line} has “{symbol}” among the cells, where only counts, “.”, states such as A, and $ belong.</source>
        <translation>Zeile {line} enthält „{symbol}“ zwischen den Zellen, wo nur Anzahlen, „.“, Zustände wie A und $ hingehören.</translation>
    </message>
    <message>
        <source>The apgcode has a stray “{symbol}”. After its first “_” come only digits and letters, and a y needs one after it.</source>
        <translation>Der apgcode enthält ein verirrtes „{symbol}“. Nach dem ersten „_“ stehen nur Ziffern und Buchstaben, und auf ein y muss eines dieser Zeichen folgen.</translation>
    </message>
    <message>
        <source>The apgcode “{text}” is only a label, and holds no cells. Those that do start with xs, xp or xq.</source>
        <translation>Der apgcode „{text}“ ist nur eine Bezeichnung und enthält keine Zellen. Solche mit Zellen beginnen mit xs, xp oder xq.</translation>
    </message>
    <message>
        <source>The name “{path}” does not say which format to write. End it in one of {choices}, and add .gz to pack it.</source>
        <translation>Der Name „{path}“ verrät nicht, welches Format geschrieben werden soll. Lassen Sie ihn auf eines von {choices} enden; ein zusätzliches .gz packt die Datei.</translation>
    </message>
    <message>
        <source>The pattern is too large to write row by row: it must be less than 2^{limitBits} cells wide and high, and occupy at most {limit} squares of 32×32. Save it as macrocell (.mc).</source>
        <translation>Das Muster ist zu groß, um es zeilenweise zu schreiben: Es muss weniger als 2^{limitBits} Zellen breit und hoch sein und darf höchstens {limit} Quadrate zu 32×32 belegen. Speichern Sie es als Macrocell (.mc).</translation>
    </message>
    <message>
        <source>As {format}, the pattern could pass the limit of {limitMiB} MiB. Save it as RLE (.rle) or macrocell (.mc).</source>
        <translation>Als {format} könnte das Muster die Grenze von {limitMiB} MiB überschreiten. Speichern Sie es als RLE (.rle) oder Macrocell (.mc).</translation>
    </message>
    <message>
        <source>The pattern&apos;s position and generation must be below 2^{limitBits} to be saved in this format.</source>
        <translation>Position und Generation des Musters müssen für dieses Format unter 2^{limitBits} liegen.</translation>
    </message>
    <message>
        <source>The text above the header, from line {line}, was kept as a comment.</source>
        <translation>Der Text über der Kopfzeile, ab Zeile {line}, wurde als Kommentar behalten.</translation>
    </message>
    <message>
        <source>There is no header line, so the rule was taken to be {rule}.</source>
        <translation>Es gibt keine Kopfzeile, daher wurde die Regel {rule} angenommen.</translation>
    </message>
    <message>
        <source>The header on line {line} has the unknown key “{name}”, which was ignored.</source>
        <translation>Die Kopfzeile in Zeile {line} hat den unbekannten Schlüssel „{name}“, der ignoriert wurde.</translation>
    </message>
    <message>
        <source>From line {line}, the capitals B and O were read as dead and live cells.</source>
        <translation>Ab Zeile {line} wurden die Großbuchstaben B und O als tote und lebende Zellen gelesen.</translation>
    </message>
    <message>
        <source>From line {line}, highlighted cells such as “{symbol}” were read as live cells.</source>
        <translation>Ab Zeile {line} wurden hervorgehobene Zellen wie „{symbol}“ als lebende Zellen gelesen.</translation>
    </message>
    <message>
        <source>The count before the “!” on line {line} counts nothing, and was ignored.</source>
        <translation>Die Anzahl vor dem „!“ in Zeile {line} zählt nichts und wurde ignoriert.</translation>
    </message>
    <message>
        <source>Another pattern starts on line {line}. Only the first was read.</source>
        <translation>In Zeile {line} beginnt ein weiteres Muster. Nur das erste wurde gelesen.</translation>
    </message>
    <message>
        <source>The generation on line {line} is negative, so the pattern starts at generation {generation}.</source>
        <translation>Die Generation in Zeile {line} ist negativ, daher beginnt das Muster in Generation {generation}.</translation>
    </message>
    <message>
        <source>Line {line} names another rule than the header does. The header&apos;s rule was used.</source>
        <translation>Zeile {line} nennt eine andere Regel als die Kopfzeile. Die der Kopfzeile wurde verwendet.</translation>
    </message>
    <message>
        <source>Comments past the first {limit} lines or {limitMiB} MiB were dropped.</source>
        <translation>Kommentare nach den ersten {limit} Zeilen oder {limitMiB} MiB wurden verworfen.</translation>
    </message>
    <message>
        <source>The pattern does not fit its {grid} grid. Cells dropped: {count}.</source>
        <translation>Das Muster passt nicht in sein {grid}-Gitter. Verworfene Zellen: {count}.</translation>
    </message>
    <message>
        <source>The pattern lay off the {grid} grid, and was moved to its centre.</source>
        <translation>Das Muster lag außerhalb des {grid}-Gitters und wurde in dessen Mitte verschoben.</translation>
    </message>
    <message>
        <source>The rule has only {states} states, so cells in higher ones became dead. Cells dropped: {count}.</source>
        <translation>Die Regel hat nur {states} Zustände, daher sind Zellen in höheren nun tot. Verworfene Zellen: {count}.</translation>
    </message>
    <message>
        <source>From line {line}, coloured cells were read as live cells.</source>
        <translation>Ab Zeile {line} wurden farbige Zellen als lebende Zellen gelesen.</translation>
    </message>
    <message>
        <source>From line {line}, spaces in the picture were read as dead cells.</source>
        <translation>Ab Zeile {line} wurden Leerzeichen im Bild als tote Zellen gelesen.</translation>
    </message>
    <message>
        <source>From line {line}, spaces between the cells were ignored.</source>
        <translation>Ab Zeile {line} wurden Leerzeichen zwischen den Zellen ignoriert.</translation>
    </message>
    <message>
        <source>Text without a “#” tag, from line {line}, was kept as a comment.</source>
        <translation>Text ohne „#“-Kennung, ab Zeile {line}, wurde als Kommentar behalten.</translation>
    </message>
    <message>
        <source>The file may have been cut short: not every node is part of its last one. Nodes left out: {count}.</source>
        <translation>Die Datei ist vielleicht abgeschnitten: Nicht jeder Knoten gehört zu ihrem letzten. Ausgelassene Knoten: {count}.</translation>
    </message>
    <message>
        <source>An apgcode names no rule, so the rule was taken to be {rule}.</source>
        <translation>Ein apgcode nennt keine Regel, daher wurde {rule} angenommen.</translation>
    </message>
    <message>
        <source>The apgcode promises {text} cells but has {count}, so it may have been cut short.</source>
        <translation>Der apgcode verspricht {text} Zellen, hat aber {count} und ist daher vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>A {format} file cannot hold dying cells. Cells left out: {count}.</source>
        <translation>Eine {format}-Datei kann keine sterbenden Zellen enthalten. Ausgelassene Zellen: {count}.</translation>
    </message>
    <message>
        <source>A {format} file cannot hold the rule {rule}, and opens as B3/S23.</source>
        <translation>Eine {format}-Datei kann die Regel {rule} nicht enthalten und wird als B3/S23 geöffnet.</translation>
    </message>
    <message>
        <source>A {format} file cannot hold the pattern&apos;s position, and opens with its corner at (0, 0).</source>
        <translation>Eine {format}-Datei kann die Position des Musters nicht enthalten und wird mit der Ecke bei (0, 0) geöffnet.</translation>
    </message>
    <message>
        <source>A {format} file cannot hold generation {generation}, and opens at generation 0.</source>
        <translation>Eine {format}-Datei kann Generation {generation} nicht enthalten und wird in Generation 0 geöffnet.</translation>
    </message>
    <message>
        <source>A {format} file cannot hold the name, the author or the comments.</source>
        <translation>Eine {format}-Datei kann Name, Autor und Kommentare nicht enthalten.</translation>
    </message>
    <message>
        <source>Golly cannot open a {format} file under this B0 rule, though Lifechain can. RLE opens in both.</source>
        <translation>Golly kann eine {format}-Datei unter dieser B0-Regel nicht öffnen, Lifechain schon. RLE öffnen beide.</translation>
    </message>
    <message>
        <source>Line {line} has the wrong number of coordinates: {count}, where the rule needs {expected}.</source>
        <translation>Zeile {line} hat die falsche Zahl von Koordinaten: {count}, die Regel braucht {expected}.</translation>
    </message>
    <message>
        <source>On line {line}, “{text}” does not give a whole coordinate from −{limit} to {limit}.</source>
        <translation>In Zeile {line} ergibt „{text}“ keine ganzzahlige Koordinate von −{limit} bis {limit}.</translation>
    </message>
    <message>
        <source>Line {line} names the rule “{rule}”, but RLE3 is for three dimensions only.</source>
        <translation>Zeile {line} nennt die Regel „{rule}“, RLE3 ist aber nur für drei Dimensionen.</translation>
    </message>
    <message>
        <source>By line {line} the pattern is too large: it has over {limit} runs of up to 64 cells.</source>
        <translation>Bis Zeile {line} ist das Muster zu groß: Es hat über {limit} Folgen von bis zu 64 Zellen.</translation>
    </message>
    <message>
        <source>The pattern is too large: a file of this size may have up to {limit} cells in long runs.</source>
        <translation>Das Muster ist zu groß: Eine Datei dieser Größe darf bis zu {limit} Zellen in langen Folgen haben.</translation>
    </message>
    <message>
        <source>Its cube has size={text}, and Lifechain would write size={side}.</source>
        <translation>Ihr Würfel hat size={text}, und Lifechain würde size={side} schreiben.</translation>
    </message>
    <message>
        <source>{format} holds only patterns of the plane, and this one is in {dimensions}D. Use .lifn or, in 3D, .rle3.</source>
        <translation>{format} enthält nur Muster der Ebene, dieses ist aber {dimensions}D. Verwenden Sie .lifn oder in 3D .rle3.</translation>
    </message>
    <message>
        <source>{format} is for patterns in other dimensions. Give this one such a rule first, or use .rle.</source>
        <translation>{format} ist für Muster in anderen Dimensionen. Geben Sie diesem zuerst eine solche Regel oder verwenden Sie .rle.</translation>
    </message>
    <message>
        <source>RLE3 holds three dimensions, and this pattern has {dimensions}. Use .lifn.</source>
        <translation>RLE3 enthält drei Dimensionen, dieses Muster hat {dimensions}. Verwenden Sie .lifn.</translation>
    </message>
    <message>
        <source>The pattern is too large for other dimensions, where a coordinate may be up to {limit}.</source>
        <translation>Das Muster ist zu groß für andere Dimensionen, wo eine Koordinate höchstens {limit} sein darf.</translation>
    </message>
    <message>
        <source>Cells that lay outside {dimensions}D were dropped: {count}.</source>
        <translation>Zellen außerhalb von {dimensions}D wurden verworfen: {count}.</translation>
    </message>
    <message>
        <source>Dying cells, which other dimensions lack, were dropped: {count}.</source>
        <translation>Sterbende Zellen, die es in anderen Dimensionen nicht gibt, wurden verworfen: {count}.</translation>
    </message>
    <message>
        <source>There is no network called “{name}”. The public networks are: {choices}.</source>
        <translation>Es gibt kein Netzwerk namens „{name}“. Die öffentlichen Netzwerke sind: {choices}.</translation>
    </message>
    <message>
        <source>The test network {name} has been shut down. Use {otherName} instead.</source>
        <translation>Das Testnetz {name} wurde abgeschaltet. Verwenden Sie stattdessen {otherName}.</translation>
    </message>
    <message>
        <source>The URL for {host} may hold an API key or a password, which http:// would send unencrypted. Use https://, or a tunnel to this computer.</source>
        <translation>Die URL für {host} kann einen API-Schlüssel oder ein Passwort enthalten, und http:// würde beides unverschlüsselt senden. Verwenden Sie https:// oder einen Tunnel zu diesem Computer.</translation>
    </message>
    <message>
        <source>Cannot connect to the node at {host}: the connection was refused. Is the node running?</source>
        <translation>Keine Verbindung zum Knoten unter {host}: Sie wurde abgelehnt. Läuft der Knoten?</translation>
    </message>
    <message>
        <source>Cannot connect to the node at {host}: that host was not found. Check the URL and your network connection.</source>
        <translation>Keine Verbindung zum Knoten unter {host}: Der Host wurde nicht gefunden. Prüfen Sie die URL und Ihre Netzwerkverbindung.</translation>
    </message>
    <message>
        <source>Cannot connect securely to the node at {host}: its certificate is not trusted, or it does not speak HTTPS.</source>
        <translation>Keine sichere Verbindung zum Knoten unter {host}: Sein Zertifikat ist nicht vertrauenswürdig, oder er spricht kein HTTPS.</translation>
    </message>
    <message>
        <source>The connection to the node at {host} failed before a reply arrived.</source>
        <translation>Die Verbindung zum Knoten unter {host} brach ab, bevor eine Antwort kam.</translation>
    </message>
    <message>
        <source>The node at {host} did not answer within {seconds} s.</source>
        <translation>Der Knoten unter {host} antwortete nicht innerhalb von {seconds} s.</translation>
    </message>
    <message>
        <source>The node at {host} sent a reply of more than {limitMiB} MiB.</source>
        <translation>Der Knoten unter {host} sandte eine Antwort von mehr als {limitMiB} MiB.</translation>
    </message>
    <message>
        <source>The node at {host} did not accept the API key or password (HTTP 401). Check it, and enter it again.</source>
        <translation>Der Knoten unter {host} hat den API-Schlüssel oder das Passwort nicht akzeptiert (HTTP 401). Prüfen Sie die Angabe, und geben Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>The quota for this API key at {host} is used up. Infura renews it at 00:00 UTC.</source>
        <translation>Das Kontingent dieses API-Schlüssels bei {host} ist aufgebraucht. Infura erneuert es um 00:00 UTC.</translation>
    </message>
    <message>
        <source>The node at {host} forbids this request (HTTP 403). Check the settings of the API key.</source>
        <translation>Der Knoten unter {host} verbietet diese Anfrage (HTTP 403). Prüfen Sie die Einstellungen des API-Schlüssels.</translation>
    </message>
    <message>
        <source>The node at {host} is getting too many requests, and asks for a pause. Try again in {seconds} s.</source>
        <translation>Der Knoten unter {host} erhält zu viele Anfragen und bittet um eine Pause. Versuchen Sie es in {seconds} s erneut.</translation>
    </message>
    <message>
        <source>The node at {host} is getting too many requests (HTTP 429). Wait a little and try again.</source>
        <translation>Der Knoten unter {host} erhält zu viele Anfragen (HTTP 429). Warten Sie kurz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The server at {host} has a fault of its own (HTTP {status}). Try again later.</source>
        <translation>Der Server unter {host} hat einen eigenen Fehler (HTTP {status}). Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The file {path} cannot be read, or holds no certificate in PEM form.</source>
        <translation>Die Datei {path} ist nicht lesbar oder enthält kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>The node at {host} lags behind the chain, and lacks a block that was asked for. Try again shortly.</source>
        <translation>Der Knoten unter {host} hinkt der Chain nach, und ihm fehlt ein angefragter Block. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The node at {host} has discarded the old blocks that this needs. Use one that keeps them.</source>
        <translation>Der Knoten unter {host} hat die hierfür nötigen alten Blöcke verworfen. Verwenden Sie einen, der sie aufbewahrt.</translation>
    </message>
    <message>
        <source>The server at {host} answered with HTTP {status}, not as an Ethereum node. Check the URL.</source>
        <translation>Der Server unter {host} antwortete mit HTTP {status}, nicht wie ein Ethereum-Knoten. Prüfen Sie die URL.</translation>
    </message>
    <message>
        <source>The server at {host} does not answer in JSON-RPC, as an Ethereum node would. Check the URL.</source>
        <translation>Der Server unter {host} antwortet nicht in JSON-RPC, wie es ein Ethereum-Knoten täte. Prüfen Sie die URL.</translation>
    </message>
    <message>
        <source>The node at {host} gave an answer to {method} that makes no sense.</source>
        <translation>Der Knoten unter {host} gab auf {method} eine unsinnige Antwort.</translation>
    </message>
    <message>
        <source>The node at {host} refused the request: “{reason}” (code {status}).</source>
        <translation>Der Knoten unter {host} lehnte die Anfrage ab: „{reason}“ (Code {status}).</translation>
    </message>
    <message>
        <source>The node said: “{reason}”.</source>
        <translation>Der Knoten meldete: „{reason}“.</translation>
    </message>
    <message>
        <source>History has used its {limit} credits for today at {host}, and leaves the rest of the quota for sending. What it has read is kept. Go on after 00:00 UTC, or use a node of your own.</source>
        <translation>Der Verlauf hat seine heutigen {limit} Credits bei {host} verbraucht und lässt den Rest des Kontingents zum Senden übrig. Das Gelesene bleibt erhalten. Fahren Sie nach 00:00 UTC fort, oder verwenden Sie einen eigenen Knoten.</translation>
    </message>
    <message>
        <source>Installing {name} needs npm, which is not installed.</source>
        <translation>Zum Installieren von {name} ist npm nötig, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>npm could not install {name}: {reason}</source>
        <translation>npm konnte {name} nicht installieren: {reason}</translation>
    </message>
    <message>
        <source>Cannot write to the folder {path}: {reason}.</source>
        <translation>In den Ordner {path} lässt sich nicht schreiben: {reason}.</translation>
    </message>
    <message>
        <source>Another Lifechain is already running the devnet in {path}. Stop that one first.</source>
        <translation>Ein anderes Lifechain betreibt bereits das Devnet in {path}. Beenden Sie jenes zuerst.</translation>
    </message>
    <message>
        <source>The devnet in {path} was made by a newer Lifechain. Update Lifechain to use it.</source>
        <translation>Das Devnet in {path} stammt von einem neueren Lifechain. Aktualisieren Sie Lifechain, um es zu nutzen.</translation>
    </message>
    <message>
        <source>The devnet&apos;s file {path} is damaged or unreadable. Delete that file to go on with the same chain.</source>
        <translation>Die Devnet-Datei {path} ist beschädigt oder nicht lesbar. Löschen Sie diese Datei, um mit derselben Chain weiterzumachen.</translation>
    </message>
    <message>
        <source>Cannot listen on port {port}: it is in use, or reserved. Choose another port.</source>
        <translation>Port {port} lässt sich nicht öffnen: Er ist belegt oder reserviert. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The devnet ended unexpectedly ({reason}). Its chain is kept, so it can be started again.</source>
        <translation>Das Devnet endete unerwartet ({reason}). Seine Chain bleibt erhalten, es lässt sich also wieder starten.</translation>
    </message>
    <message>
        <source>“{text}” is not a count. Write a whole number such as 1000, 1e6 or 2^20.</source>
        <translation>„{text}“ ist keine Anzahl. Schreiben Sie eine ganze Zahl wie 1000, 1e6 oder 2^20.</translation>
    </message>
    <message>
        <source>“{text}” is too large: a count must be below 2^{limitBits}.</source>
        <translation>„{text}“ ist zu groß: Eine Anzahl muss unter 2^{limitBits} liegen.</translation>
    </message>
    <message>
        <source>This works only on patterns of the plane, and that one is in {dimensions}D.</source>
        <translation>Das geht nur mit Mustern der Ebene, und dieses ist {dimensions}D.</translation>
    </message>
    <message>
        <source>Lifechain met a fault of its own: {reason}</source>
        <translation>Lifechain ist auf einen eigenen Fehler gestoßen: {reason}</translation>
    </message>
    <message>
        <source>There is no file “{path}”.</source>
        <translation>Es gibt keine Datei „{path}“.</translation>
    </message>
    <message>
        <source>“{path}” is a folder, not a file.</source>
        <translation>„{path}“ ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Cannot read “{path}”: {reason}.</source>
        <translation>„{path}“ lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
        <source>Cannot read “{path}”.</source>
        <translation>„{path}“ lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Cannot save “{path}”: {reason}.</source>
        <translation>„{path}“ lässt sich nicht speichern: {reason}.</translation>
    </message>
    <message>
        <source>Cannot save “{path}”: its folder does not exist.</source>
        <translation>„{path}“ lässt sich nicht speichern: Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>Cannot save “{path}”: it is a device or a pipe, not a file.</source>
        <translation>„{path}“ lässt sich nicht speichern: Es ist ein Gerät oder eine Pipe, keine Datei.</translation>
    </message>
    <message>
        <source>Cannot save “{path}”.</source>
        <translation>„{path}“ lässt sich nicht speichern.</translation>
    </message>
    <message>
        <source>Replacing “{path}” would lose some of what it holds.</source>
        <translation>Beim Ersetzen von „{path}“ ginge ein Teil des Inhalts verloren.</translation>
    </message>
    <message>
        <source>“{path}” holds a name, an author or comments, and this pattern has none.</source>
        <translation>„{path}“ enthält einen Namen, einen Autor oder Kommentare, dieses Muster aber nicht.</translation>
    </message>
    <message>
        <source>“{path}” changed while it was being read. Try again once it is complete.</source>
        <translation>„{path}“ hat sich während des Lesens geändert. Versuchen Sie es erneut, sobald die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>“{path}” has changed on disk since this tab opened or exported it, and those changes would be lost.</source>
        <translation>„{path}“ wurde auf dem Datenträger geändert, seit dieser Tab die Datei geöffnet oder exportiert hat. Diese Änderungen gingen verloren.</translation>
    </message>
    <message>
        <source>Cannot save “{path}”: it is a link to a name that begins with a byte-order mark.</source>
        <translation>„{path}“ kann nicht gespeichert werden: Es ist eine Verknüpfung zu einem Namen, der mit einer Byte-Reihenfolge-Markierung beginnt.</translation>
    </message>
    <message>
        <source>Cannot save “{path}”: it is a link to a name that is not UTF-8. Rename that file or folder.</source>
        <translation>„{path}“ lässt sich nicht speichern: Es ist eine Verknüpfung zu einem Namen, der nicht UTF-8 ist. Benennen Sie diese Datei oder diesen Ordner um.</translation>
    </message>
    <message>
        <source>Argument {index} begins with an invisible byte-order mark. If that is part of a file&apos;s name, put ./ before it.</source>
        <translation>Argument {index} beginnt mit einer unsichtbaren Byte-Order-Mark. Gehört sie zu einem Dateinamen, setzen Sie ./ davor.</translation>
    </message>
    <message>
        <source>Argument {index} is not UTF-8. If it names a file, rename the file.</source>
        <translation>Argument {index} ist kein UTF-8. Bezeichnet es eine Datei, benennen Sie diese um.</translation>
    </message>
    <message>
        <source>TERM is “{name}”, which names no terminal that can draw. Set it to one such as xterm-256color.</source>
        <translation>TERM ist „{name}“ und nennt kein Terminal, das zeichnen kann. Setzen Sie es etwa auf xterm-256color.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has an unexpected “{symbol}” at character {position}. Write one such as B3/S23.</source>
        <translation>Die Regel „{rule}“ hat an Stelle {position} ein unerwartetes „{symbol}“. Schreiben Sie eine wie B3/S23.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has a {symbol} at character {position}, but a cell has only {limit} neighbours.</source>
        <translation>Die Regel „{rule}“ hat an Stelle {position} eine {symbol}, eine Zelle hat aber nur {limit} Nachbarn.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has the letter “{symbol}” at character {position}, but {count} takes no letters.</source>
        <translation>Die Regel „{rule}“ hat an Stelle {position} den Buchstaben „{symbol}“, aber zu {count} gehören keine Buchstaben.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has the letter “{symbol}” at character {position}, but the letters for {count} neighbours are {choices}.</source>
        <translation>Die Regel „{rule}“ hat an Stelle {position} den Buchstaben „{symbol}“, die Buchstaben für {count} Nachbarn sind aber {choices}.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has a “{symbol}” at character {position} with no letters after it. It leaves arrangements out, as in B2-a/S12.</source>
        <translation>Die Regel „{rule}“ hat an Stelle {position} ein „{symbol}“ ohne Buchstaben dahinter. Es schließt Anordnungen aus, wie in B2-a/S12.</translation>
    </message>
    <message>
        <source>The rule “{rule}” needs both a birth and a survival part, as in B3/S23. Either may be empty, as in B2/S.</source>
        <translation>Die Regel „{rule}“ braucht einen Geburts- und einen Überlebensteil, wie in B3/S23. Jeder darf leer sein, wie in B2/S.</translation>
    </message>
    <message>
        <source>The rule “{rule}” gives a number of states at character {position} that is not from 2 to 256.</source>
        <translation>Die Regel „{rule}“ nennt an Stelle {position} eine Zahl von Zuständen, die nicht zwischen 2 und 256 liegt.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has B0, which a Generations rule cannot have.</source>
        <translation>Die Regel „{rule}“ enthält B0, was eine Generations-Regel nicht darf.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has {count} characters after MAP. It needs 86, or 22 for a hexagonal rule, or 6 for a von Neumann one.</source>
        <translation>Die Regel „{rule}“ hat nach MAP {count} Zeichen. Nötig sind 86, für eine hexagonale Regel 22 und für eine Von-Neumann-Regel 6.</translation>
    </message>
    <message>
        <source>The rule “{rule}” needs an even number from 0 to 254 at character {position}. An odd Wolfram rule would fill the whole plane.</source>
        <translation>Die Regel „{rule}“ braucht an Stelle {position} eine gerade Zahl von 0 bis 254. Eine ungerade Wolfram-Regel würde die ganze Ebene füllen.</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” has an unexpected “{symbol}” at character {position}. Write P, T, K, C or S and a size, as in B3/S23:T64,48.</source>
        <translation>Das Gitter in der Regel „{rule}“ hat an Stelle {position} ein unerwartetes „{symbol}“. Schreiben Sie P, T, K, C oder S und eine Größe, wie in B3/S23:T64,48.</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” is unfinished. Write P, T, K, C or S and a size, as in B3/S23:T64,48.</source>
        <translation>Das Gitter in der Regel „{rule}“ ist unvollständig. Schreiben Sie P, T, K, C oder S und eine Größe, wie in B3/S23:T64,48.</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” cannot have the shift at character {position}. A finite torus can shift one pair of edges, and a Klein bottle its twisted pair.</source>
        <translation>Das Gitter in der Regel „{rule}“ kann den Versatz an Stelle {position} nicht haben. Ein endlicher Torus kann ein Randpaar versetzen, eine Kleinsche Flasche ihr verdrehtes Paar.</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” cannot have the “{symbol}” at character {position}. It marks the one twisted pair of edges of a Klein bottle, as in K30*,20.</source>
        <translation>Das Gitter in der Regel „{rule}“ kann das „{symbol}“ an Stelle {position} nicht haben. Es markiert das eine verdrehte Randpaar einer Kleinschen Flasche, wie in K30*,20.</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” has a size of 0 at character {position}, but only a plane or a torus can be endless.</source>
        <translation>Das Gitter in der Regel „{rule}“ hat an Stelle {position} die Größe 0, endlos können aber nur Ebene und Torus sein.</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” has a second size at character {position}, but a sphere is square. Write it as in S30.</source>
        <translation>Das Gitter in der Regel „{rule}“ hat an Stelle {position} eine zweite Größe, eine Kugel ist aber quadratisch. Schreiben Sie etwa S30.</translation>
    </message>
    <message>
        <source>The grid in the rule “{rule}” is too large. The limits are {side} cells a side and {limit} in all.</source>
        <translation>Das Gitter in der Regel „{rule}“ ist zu groß. Die Grenzen sind {side} Zellen pro Seite und {limit} insgesamt.</translation>
    </message>
    <message>
        <source>“{rule}” is not a rule for other dimensions. Write the dimensions, the counts for survival and those for birth, as in 3D4,5/5; or two numbers, as in 3D X=4 Y=5; or W30 for a line.</source>
        <translation>„{rule}“ ist keine Regel für andere Dimensionen. Schreiben Sie die Dimensionen, die Anzahlen fürs Überleben und die für die Geburt, wie in 3D4,5/5; oder zwei Zahlen, wie in 3D X=4 Y=5; oder W30 für eine Linie.</translation>
    </message>
    <message>
        <source>The rule “{rule}” does not say how many dimensions it has. Begin it with them, as in 3D4,5/5.</source>
        <translation>Die Regel „{rule}“ sagt nicht, wie viele Dimensionen sie hat. Beginnen Sie damit, wie in 3D4,5/5.</translation>
    </message>
    <message>
        <source>The rule “{rule}” must have from 1 to {limit} dimensions.</source>
        <translation>Die Regel „{rule}“ muss 1 bis {limit} Dimensionen haben.</translation>
    </message>
    <message>
        <source>In the rule “{rule}”, “{text}” is neither a count nor a rising range such as 5..7.</source>
        <translation>In der Regel „{rule}“ ist „{text}“ weder eine Anzahl noch ein aufsteigender Bereich wie 5..7.</translation>
    </message>
    <message>
        <source>The rule “{rule}” counts {count} neighbours, but a cell has only {limit}.</source>
        <translation>Die Regel „{rule}“ zählt {count} Nachbarn, eine Zelle hat aber nur {limit}.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has birth with no neighbours, which would fill all space. Survival is written first.</source>
        <translation>Die Regel „{rule}“ hat eine Geburt ohne Nachbarn, was den ganzen Raum füllen würde. Das Überleben steht zuerst.</translation>
    </message>
    <message>
        <source>In the rule “{rule}”, “{text}” could be one count or several. Put commas between counts, as in B3/S2,3, or write survival first, as in 3D2,3/3.</source>
        <translation>In der Regel „{rule}“ könnte „{text}“ eine Anzahl oder mehrere sein. Trennen Sie Anzahlen mit Kommas, wie in B3/S2,3, oder schreiben Sie das Überleben zuerst, wie in 3D2,3/3.</translation>
    </message>
    <message>
        <source>The rule “{rule}” ends in {symbol}, which is no neighbourhood that Lifechain has in {dimensions} dimensions. F, E and C are the neighbours that differ on one, two and three axes.</source>
        <translation>Die Regel „{rule}“ endet auf {symbol}, und diese Nachbarschaft hat Lifechain in {dimensions} Dimensionen nicht. F, E und C sind die Nachbarn, die sich auf einer, zwei und drei Achsen unterscheiden.</translation>
    </message>
    <message>
        <source>“{rule}” is not an elementary rule. Those are W0 to W255.</source>
        <translation>„{rule}“ ist keine elementare Regel. Diese heißen W0 bis W255.</translation>
    </message>
    <message>
        <source>Under the rule “{rule}” empty space comes alive, so it needs a ring. Add its length, as in :T100.</source>
        <translation>Unter der Regel „{rule}“ wird leerer Raum lebendig, daher braucht sie einen Ring. Fügen Sie dessen Länge an, wie in :T100.</translation>
    </message>
    <message>
        <source>The grid of the rule “{rule}” must be T and one length, or {dimensions} of them, each from 1 to {limit}.</source>
        <translation>Das Gitter der Regel „{rule}“ muss T und eine Länge sein, oder {dimensions} Längen, jede von 1 bis {limit}.</translation>
    </message>
    <message>
        <source>That is not an address: it has {count} hex digits, and an address has 40.</source>
        <translation>Das ist keine Adresse: Sie hat {count} Hex-Ziffern statt 40.</translation>
    </message>
    <message>
        <source>That is not an address: character {position} is not a hex digit. An address is 0x and 40 hex digits.</source>
        <translation>Das ist keine Adresse: Zeichen {position} ist keine Hex-Ziffer. Eine Adresse besteht aus 0x und 40 Hex-Ziffern.</translation>
    </message>
    <message>
        <source>The address {text} fails its checksum, so it probably has a typing mistake.</source>
        <translation>Die Prüfsumme der Adresse {text} stimmt nicht; vermutlich enthält sie einen Tippfehler.</translation>
    </message>
    <message>
        <source>“{text}” is not an amount. Write one such as 0.05 or 0,05, with no digit groups.</source>
        <translation>„{text}“ ist kein Betrag. Schreiben Sie etwa 0,05 oder 0.05, ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>The amount “{text}” has more than {limit} decimals.</source>
        <translation>Der Betrag „{text}“ hat mehr als {limit} Nachkommastellen.</translation>
    </message>
    <message>
        <source>The amount “{text}” is ambiguous. Write “{asThousands}” if it has thousands, or “{asDecimals}” if it has decimals.</source>
        <translation>Der Betrag „{text}“ ist mehrdeutig. Schreiben Sie „{asThousands}“, wenn Tausender gemeint sind, oder „{asDecimals}“ für Nachkommastellen.</translation>
    </message>
    <message>
        <source>“{name}” is not a list of Solidity types.</source>
        <translation>„{name}“ ist keine Liste von Solidity-Typen.</translation>
    </message>
    <message>
        <source>A value does not fit the Solidity type {name}.</source>
        <translation>Ein Wert passt nicht in den Solidity-Typ {name}.</translation>
    </message>
    <message>
        <source>That is not a private key: it has {count} hex digits, and a key has 64.</source>
        <translation>Das ist kein privater Schlüssel: Er hat {count} Hex-Ziffern statt 64.</translation>
    </message>
    <message>
        <source>That is not a private key: character {position} is not a hex digit. A key is 64 hex digits.</source>
        <translation>Das ist kein privater Schlüssel: Zeichen {position} ist keine Hex-Ziffer. Ein Schlüssel besteht aus 64 Hex-Ziffern.</translation>
    </message>
    <message>
        <source>That is not a recovery phrase: it has {count} words, and a phrase has 12, 15, 18, 21 or 24.</source>
        <translation>Das ist keine Wiederherstellungsphrase: Sie hat {count} Wörter statt 12, 15, 18, 21 oder 24.</translation>
    </message>
    <message>
        <source>Word {position} of the recovery phrase is not in BIP-39&apos;s English list. Check its spelling.</source>
        <translation>Wort {position} der Wiederherstellungsphrase steht nicht in der englischen Liste von BIP-39. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Cannot read the keystore {path}: {reason}.</source>
        <translation>Der Keystore {path} lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
        <source>{path} is not a keystore: it is larger than {limitKiB} KiB.</source>
        <translation>{path} ist kein Keystore: Die Datei ist größer als {limitKiB} KiB.</translation>
    </message>
    <message>
        <source>Cannot read the password file: {reason}.</source>
        <translation>Die Passwortdatei lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
        <source>The password file is larger than {limitKiB} KiB. It should hold one line, the password.</source>
        <translation>Die Passwortdatei ist größer als {limitKiB} KiB. Sie sollte eine Zeile enthalten, das Passwort.</translation>
    </message>
    <message>
        <source>The keystore has version {version}, and Lifechain reads only version 3.</source>
        <translation>Der Keystore hat Version {version}, Lifechain liest nur Version 3.</translation>
    </message>
    <message>
        <source>The keystore is damaged: its “{name}” is missing or malformed.</source>
        <translation>Der Keystore ist beschädigt: „{name}“ fehlt oder ist fehlerhaft.</translation>
    </message>
    <message>
        <source>The keystore uses “{name}”, which Lifechain does not support.</source>
        <translation>Der Keystore verwendet „{name}“, was Lifechain nicht unterstützt.</translation>
    </message>
    <message>
        <source>The keystore is damaged: it names the account {account}, but holds the key of {otherAccount}.</source>
        <translation>Der Keystore ist beschädigt: Er nennt das Konto {account}, enthält aber den Schlüssel von {otherAccount}.</translation>
    </message>
    <message>
        <source>{path} exists already. It may hold another key, so it was not replaced.</source>
        <translation>{path} existiert bereits. Die Datei könnte einen anderen Schlüssel enthalten und wurde daher nicht ersetzt.</translation>
    </message>
    <message>
        <source>Cannot write the keystore {path}: {reason}.</source>
        <translation>Der Keystore {path} lässt sich nicht schreiben: {reason}.</translation>
    </message>
    <message>
        <source>The keychain did not give the key of {account}. It is probably locked: unlock it and try again. If it is not, it has lost the key: import the account again from its phrase or a keystore.</source>
        <translation>Der Schlüsselbund gab den Schlüssel von {account} nicht heraus. Vermutlich ist er gesperrt: Entsperren Sie ihn und versuchen Sie es erneut. Andernfalls hat er den Schlüssel verloren: Importieren Sie das Konto erneut aus seiner Phrase oder einem Keystore.</translation>
    </message>
    <message>
        <source>The keychain&apos;s entry for {account} is not that account&apos;s key.</source>
        <translation>Der Eintrag im Schlüsselbund für {account} ist nicht der Schlüssel dieses Kontos.</translation>
    </message>
    <message>
        <source>The wallet has no account {account}.</source>
        <translation>Die Wallet hat kein Konto {account}.</translation>
    </message>
    <message>
        <source>The list of accounts in {path} is damaged or unreadable. The keys in the keychain are untouched.</source>
        <translation>Die Kontenliste in {path} ist beschädigt oder nicht lesbar. Die Schlüssel im Schlüsselbund sind unberührt.</translation>
    </message>
    <message>
        <source>The list of accounts in {path} was written by a newer Lifechain. Update Lifechain to use it.</source>
        <translation>Die Kontenliste in {path} stammt von einem neueren Lifechain. Aktualisieren Sie Lifechain, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>Cannot write the list of accounts to {path}: {reason}.</source>
        <translation>Die Kontenliste lässt sich nicht nach {path} schreiben: {reason}.</translation>
    </message>
    <message>
        <source>Cannot use the database {path}: {reason}.</source>
        <translation>Die Datenbank {path} ist nicht verwendbar: {reason}.</translation>
    </message>
    <message>
        <source>The database {path} is damaged ({reason}), and was left as it is. It holds no key or world. To go on, wait until your transactions are mined and move it aside. Without the journal, a keeper asks before its budget starts afresh.</source>
        <translation>Die Datenbank {path} ist beschädigt ({reason}) und blieb unverändert. Sie enthält weder Schlüssel noch Welten. Um fortzufahren, warten Sie, bis Ihre Transaktionen bestätigt sind, und verschieben Sie sie dann. Ohne das Journal fragt ein Lauf nach, bevor sein Budget von vorn beginnt.</translation>
    </message>
    <message>
        <source>The database {path} was written by a newer Lifechain. Update Lifechain to use it.</source>
        <translation>Die Datenbank {path} stammt von einem neueren Lifechain. Aktualisieren Sie Lifechain, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>There is no contract at {contract} on this network. Check the address and the network.</source>
        <translation>In diesem Netzwerk liegt unter {contract} kein Contract. Prüfen Sie Adresse und Netzwerk.</translation>
    </message>
    <message>
        <source>The contract at {contract} is not a Lifechain world.</source>
        <translation>Der Contract unter {contract} ist keine Lifechain-Welt.</translation>
    </message>
    <message>
        <source>The world at {contract} has version {version}, and this Lifechain knows worlds up to version {limit}. Update Lifechain to open it.</source>
        <translation>Die Welt unter {contract} hat Version {version}, dieses Lifechain kennt Welten bis Version {limit}. Aktualisieren Sie Lifechain, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The world&apos;s board has changed since these edits were drawn, so it was not overwritten. It is now at generation {generation}.</source>
        <translation>Das Spielfeld der Welt hat sich seit dem Zeichnen dieser Änderungen verändert und wurde daher nicht überschrieben. Es ist jetzt in Generation {generation}.</translation>
    </message>
    <message>
        <source>{count} generations need too much gas for one transaction. Step at most {limit} at a time.</source>
        <translation>{count} Generationen brauchen zu viel Gas für eine Transaktion. Gehen Sie höchstens {limit} auf einmal weiter.</translation>
    </message>
    <message>
        <source>The pattern is {width}×{height} cells, too large for this world of {side}×{side}.</source>
        <translation>Das Muster hat {width}×{height} Zellen, zu groß für diese Welt mit {side}×{side}.</translation>
    </message>
    <message>
        <source>A world of size {side} cannot be deployed. Its side is 32, 64, 128 or 256.</source>
        <translation>Eine Welt der Größe {side} lässt sich nicht bereitstellen. Ihre Seitenlänge ist 32, 64, 128 oder 256.</translation>
    </message>
    <message>
        <source>A world with the rule {rule} cannot be deployed. The contract keeps one bit a cell and only counts its eight neighbours, so it runs B/S rules such as B36/S23.</source>
        <translation>Eine Welt mit der Regel {rule} lässt sich nicht bereitstellen. Der Contract speichert ein Bit pro Zelle und zählt nur ihre acht Nachbarn, er führt also B/S-Regeln wie B36/S23 aus.</translation>
    </message>
    <message>
        <source>A world on the grid {grid} cannot be deployed. This one would be a torus of {side}×{side}.</source>
        <translation>Eine Welt auf dem Gitter {grid} lässt sich nicht bereitstellen. Diese wäre ein Torus mit {side}×{side}.</translation>
    </message>
    <message>
        <source>A pattern under the rule {rule} cannot go in a world. The contract keeps one bit a cell and only counts its eight neighbours, so it takes patterns of B/S rules.</source>
        <translation>Ein Muster mit der Regel {rule} passt in keine Welt. Der Contract speichert ein Bit pro Zelle und zählt nur ihre acht Nachbarn, er nimmt also Muster mit B/S-Regeln an.</translation>
    </message>
    <message>
        <source>{count} generations would take more than {transactions} transactions. Step at most {limit} at a time.</source>
        <translation>{count} Generationen bräuchten mehr als {transactions} Transaktionen. Gehen Sie höchstens {limit} auf einmal weiter.</translation>
    </message>
    <message>
        <source>The events that the node gives do not lead to the board of generation {generation}. The node may lag or have dropped old events, or the contract is not what it claims to be.</source>
        <translation>Die Ereignisse des Knotens führen nicht zum Spielfeld der Generation {generation}. Der Knoten hinkt vielleicht nach oder hat alte Ereignisse verworfen, oder der Contract ist nicht, was er vorgibt.</translation>
    </message>
    <message>
        <source>The local engine disputes {count} of this world&apos;s steps, first at generation {generation}.</source>
        <translation>Die lokale Engine widerspricht {count} der Schritte dieser Welt, zuerst in Generation {generation}.</translation>
    </message>
    <message>
        <source>The contract at {contract} is of an older kind that cannot be endowed. Deploy a new world for that.</source>
        <translation>Der Contract unter {contract} ist von älterer Art und kann keinen Fonds erhalten. Stellen Sie dafür eine neue Welt bereit.</translation>
    </message>
    <message>
        <source>The code at {contract} answers like a world but is not Lifechain&apos;s contract, so nothing is sent to it: it could keep the coins.</source>
        <translation>Der Code unter {contract} antwortet wie eine Welt, ist aber nicht Lifechains Contract. Daher wird nichts dorthin gesendet: Er könnte die Coins behalten.</translation>
    </message>
    <message>
        <source>Only the world&apos;s owner, {account}, may set its reward or take from its fund.</source>
        <translation>Nur der Eigentümer der Welt, {account}, darf ihre Belohnung festlegen oder aus ihrem Fonds entnehmen.</translation>
    </message>
    <message>
        <source>A step would earn {reward} just now, which is less than the least reward asked for.</source>
        <translation>Ein Schritt brächte gerade {reward} ein, weniger als die verlangte Mindestbelohnung.</translation>
    </message>
    <message>
        <source>The fund holds only {funds}.</source>
        <translation>Der Fonds enthält nur {funds}.</translation>
    </message>
    <message>
        <source>There is no contract at {contract} any more: the local chain has been reset since that world was used.</source>
        <translation>Unter {contract} liegt kein Contract mehr: Die lokale Chain wurde seit der Nutzung dieser Welt zurückgesetzt.</translation>
    </message>
    <message>
        <source>Generation {generation} cannot be read: the world has only reached generation {otherGeneration}.</source>
        <translation>Generation {generation} lässt sich nicht lesen: Die Welt hat erst Generation {otherGeneration} erreicht.</translation>
    </message>
    <message>
        <source>{contract} is a world, which takes no plain payment. To add to its fund, use “lifechain-cli chain endow”, or Endow… in the window.</source>
        <translation>{contract} ist eine Welt und nimmt keine einfache Zahlung an. Ihren Fonds füllen Sie mit „lifechain-cli chain endow“ oder mit „Stiften…“ im Fenster.</translation>
    </message>
    <message>
        <source>The reward of {reward} {coin} is more than the fund will hold, {funds} {coin}, so the first step takes all that there is.</source>
        <translation>Die Belohnung von {reward} {coin} übersteigt den künftigen Fonds von {funds} {coin}, daher nimmt der erste Schritt alles.</translation>
    </message>
    <message>
        <source>The pattern&apos;s rule is {rule}, but the world runs {otherRule}, so it will evolve differently.</source>
        <translation>Die Regel des Musters ist {rule}, die Welt führt aber {otherRule} aus; es wird sich also anders entwickeln.</translation>
    </message>
    <message>
        <source>This analysis needs a rule with two states, and {rule} has more.</source>
        <translation>Diese Analyse braucht eine Regel mit zwei Zuständen, und {rule} hat mehr.</translation>
    </message>
    <message>
        <source>This analysis does not work under {rule}. It needs a rule of range 1 that is written with birth and survival, such as B3/S23.</source>
        <translation>Diese Analyse geht nicht unter {rule}. Sie braucht eine Regel der Reichweite 1, die mit Geburt und Überleben geschrieben wird, etwa B3/S23.</translation>
    </message>
    <message>
        <source>This analysis works on the live cells alone, and the pattern has walls that act on them. Erase the walls first.</source>
        <translation>Diese Analyse betrachtet nur die lebenden Zellen, und das Muster hat Wände, die auf sie wirken. Löschen Sie zuerst die Wände.</translation>
    </message>
    <message>
        <source>The {name} engine does not run long-range rules. Use the engine “auto”.</source>
        <translation>Die Engine {name} führt keine Regeln großer Reichweite aus. Verwenden Sie die Engine „auto“.</translation>
    </message>
    <message>
        <source>Under the rule {name} empty space comes alive, so it needs a finite grid. Add one, as in {name}:T100,100.</source>
        <translation>Unter der Regel {name} erwacht der leere Raum zum Leben, daher braucht sie ein endliches Gitter. Ergänzen Sie eines, etwa {name}:T100,100.</translation>
    </message>
    <message>
        <source>Line {line} names the MCell family “{name}”. Lifechain does not run that one.</source>
        <translation>Zeile {line} nennt die MCell-Familie „{name}“. Diese führt Lifechain nicht aus.</translation>
    </message>
    <message>
        <source>The rule on line {line} is not written as MCell&apos;s family “{name}” needs.</source>
        <translation>Die Regel in Zeile {line} ist nicht so geschrieben, wie es die MCell-Familie „{name}“ verlangt.</translation>
    </message>
    <message>
        <source>The rule on line {line} is of MCell&apos;s family “{name}”, and is no rule that Lifechain can translate. Add a #GOLLY line above it that names a rule file for it.</source>
        <translation>Die Regel in Zeile {line} gehört zur MCell-Familie „{name}“ und lässt sich von Lifechain nicht übersetzen. Fügen Sie darüber eine #GOLLY-Zeile ein, die eine Regeldatei dafür nennt.</translation>
    </message>
    <message>
        <source>The new rule lacks some of the pattern&apos;s marks. The live cells were kept, and those marks dropped.</source>
        <translation>Der neuen Regel fehlen einige Markierungen des Musters. Die lebenden Zellen wurden behalten und diese Markierungen verworfen.</translation>
    </message>
    <message>
        <source>The pattern had walls, which act on their neighbours. Without them it may run differently.</source>
        <translation>Das Muster hatte Wände, die auf ihre Nachbarn wirken. Ohne sie läuft es womöglich anders.</translation>
    </message>
    <message>
        <source>From line {line}, “{choices}” in the picture was read as live cells.</source>
        <translation>Ab Zeile {line} wurde „{choices}“ im Bild als lebende Zellen gelesen.</translation>
    </message>
    <message>
        <source>From line {line}, dblife&apos;s cursor moves and counts without a cell were ignored, as they are in Golly.</source>
        <translation>Ab Zeile {line} wurden Cursorbewegungen von dblife und Anzahlen ohne Zelle übergangen, wie in Golly.</translation>
    </message>
    <message>
        <source>The rule on line {line} names a count twice. It was read as {rule}, which is how Golly reads it.</source>
        <translation>Die Regel in Zeile {line} nennt eine Anzahl zweimal. Sie wurde wie in Golly als {rule} gelesen.</translation>
    </message>
    <message>
        <source>The table on line {line} extends HistoricalLife. As in Golly, it was read as LifeHistory, with states 3 and 5 exchanged and state 8 as 4.</source>
        <translation>Die Tabelle in Zeile {line} erweitert HistoricalLife. Wie in Golly wurde sie als LifeHistory gelesen, mit vertauschten Zuständen 3 und 5 und mit Zustand 8 als 4.</translation>
    </message>
    <message>
        <source>The rule on line {line} was ignored. As in Golly, the one above it, {rule}, was used.</source>
        <translation>Die Regel in Zeile {line} wurde übergangen. Wie in Golly gilt die darüber, {rule}.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has “{symbol}” at character {position}, where it needs “{text}”. Write one such as R5,C0,M1,S34..58,B34..45,NM or R2,C0,S5-7,9,B6.</source>
        <translation>Die Regel „{rule}“ hat „{symbol}“ an Zeichen {position}, wo sie „{text}“ braucht. Schreiben Sie etwa R5,C0,M1,S34..58,B34..45,NM oder R2,C0,S5-7,9,B6.</translation>
    </message>
    <message>
        <source>The rule “{rule}” ends where it needs “{text}”. Write one such as R5,C0,M1,S34..58,B34..45,NM or R2,C0,S5-7,9,B6.</source>
        <translation>Die Regel „{rule}“ endet, wo sie „{text}“ braucht. Schreiben Sie etwa R5,C0,M1,S34..58,B34..45,NM oder R2,C0,S5-7,9,B6.</translation>
    </message>
    <message>
        <source>The rule “{rule}” is longer than {limit} characters.</source>
        <translation>Die Regel „{rule}“ ist länger als {limit} Zeichen.</translation>
    </message>
    <message>
        <source>The rule “{rule}” gives a range at character {position} that is not from 1 to {limit}, the limit for its neighbourhood.</source>
        <translation>Die Regel „{rule}“ nennt an Zeichen {position} eine Reichweite, die nicht zwischen 1 und {limit} liegt, der Grenze für ihre Nachbarschaft.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has “{symbol}” at character {position}, which is no neighbourhood. N takes one of the characters {choices}.</source>
        <translation>Die Regel „{rule}“ hat „{symbol}“ an Zeichen {position}, und das ist keine Nachbarschaft. Auf N folgt eines der Zeichen {choices}.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has a count at character {position} that is above {limit}, the most that its neighbourhood can hold.</source>
        <translation>Die Regel „{rule}“ hat an Zeichen {position} eine Anzahl über {limit}. Mehr fasst ihre Nachbarschaft nicht.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has counts at character {position} that run backwards. Write the smaller one first.</source>
        <translation>Die Regel „{rule}“ hat an Zeichen {position} Anzahlen, die rückwärts laufen. Schreiben Sie die kleinere zuerst.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has survival on 0 at character {position}, but a live cell counts itself in this rule. Start from 1.</source>
        <translation>Die Regel „{rule}“ hat an Zeichen {position} Überleben bei 0, aber in dieser Regel zählt eine lebende Zelle sich selbst mit. Beginnen Sie bei 1.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has {count} digits after N@. Its range needs {expected}, one for every four neighbours.</source>
        <translation>Die Regel „{rule}“ hat {count} Ziffern nach N@. Ihre Reichweite braucht {expected}, eine für je vier Nachbarn.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has {count} digits after NW. Its range needs one or two for each of {expected} cells.</source>
        <translation>Die Regel „{rule}“ hat {count} Ziffern nach NW. Ihre Reichweite braucht eine oder zwei für jede von {expected} Zellen.</translation>
    </message>
    <message>
        <source>The rule “{rule}” gives weights for {count} states, but it has {expected}.</source>
        <translation>Die Regel „{rule}“ nennt Gewichte für {count} Zustände, hat aber {expected}.</translation>
    </message>
    <message>
        <source>Under the rule “{rule}”, the weight of state 0 brings empty space to life, so it needs a bounded grid. Add one, as in :T100,100.</source>
        <translation>Unter der Regel „{rule}“ erweckt das Gewicht von Zustand 0 den leeren Raum zum Leben, daher braucht sie ein begrenztes Gitter. Ergänzen Sie eines, etwa :T100,100.</translation>
    </message>
    <message>
        <source>The rule “{rule}” cannot run on that grid. A long-range rule takes only a plane or a torus without a shift, as in :P100,80 or :T100,80.</source>
        <translation>Die Regel „{rule}“ läuft nicht auf diesem Gitter. Eine Regel großer Reichweite nimmt nur eine Ebene oder einen Torus ohne Versatz, etwa :P100,80 oder :T100,80.</translation>
    </message>
    <message>
        <source>The rule file “{path}” cannot be used.</source>
        <translation>Die Regeldatei „{path}“ lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>The rule “{name}” cannot be used.</source>
        <translation>Die Regel „{name}“ lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>This is not a rule file, which begins with @RULE and the rule’s name.</source>
        <translation>Das ist keine Regeldatei. Eine solche beginnt mit @RULE und dem Namen der Regel.</translation>
    </message>
    <message>
        <source>This is a rule table or another rule file, not a pattern. Open a pattern that names the rule.</source>
        <translation>Das ist eine Regeltabelle oder eine andere Regeldatei, kein Muster. Öffnen Sie ein Muster, das die Regel nennt.</translation>
    </message>
    <message>
        <source>“{name}” cannot be a rule’s name. Use up to 240 letters, digits, hyphens and underscores.</source>
        <translation>„{name}“ kann kein Name einer Regel sein. Verwenden Sie bis zu 240 Buchstaben, Ziffern, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>A rule file may have at most {limitMiB} MiB.</source>
        <translation>Eine Regeldatei darf höchstens {limitMiB} MiB groß sein.</translation>
    </message>
    <message>
        <source>Line {line} gives “{text}” as the number of states, which must be from 2 to 256.</source>
        <translation>Zeile {line} nennt „{text}“ als Zahl der Zustände. Sie muss zwischen 2 und 256 liegen.</translation>
    </message>
    <message>
        <source>Line {line} names the neighbourhood “{text}”, which is not one of: {choices}.</source>
        <translation>Zeile {line} nennt die Nachbarschaft „{text}“. Möglich sind: {choices}.</translation>
    </message>
    <message>
        <source>Line {line} names the symmetry “{text}”, but those of {name} are: {choices}.</source>
        <translation>Zeile {line} nennt die Symmetrie „{text}“, aber die von {name} sind: {choices}.</translation>
    </message>
    <message>
        <source>A line that sets {name} is needed before line {line}.</source>
        <translation>Vor Zeile {line} fehlt eine Zeile, die {name} festlegt.</translation>
    </message>
    <message>
        <source>Line {line} changes {name}, which the lines above it have already used.</source>
        <translation>Zeile {line} ändert {name}, was die Zeilen darüber schon verwendet haben.</translation>
    </message>
    <message>
        <source>Line {line} declares a variable without any states.</source>
        <translation>Zeile {line} deklariert eine Variable ohne Zustände.</translation>
    </message>
    <message>
        <source>By line {line} the table has more than {limit} variables, which is the limit.</source>
        <translation>Bei Zeile {line} hat die Tabelle mehr als {limit} Variablen. Das ist die Grenze.</translation>
    </message>
    <message>
        <source>Line {line} has “{text}”, which is neither a state nor a variable declared above it.</source>
        <translation>Zeile {line} enthält „{text}“, was weder ein Zustand noch eine darüber deklarierte Variable ist.</translation>
    </message>
    <message>
        <source>Line {line} has a set in braces. Declare it as a variable, on a line that starts with var.</source>
        <translation>Zeile {line} enthält eine Menge in geschweiften Klammern. Deklarieren Sie sie als Variable, in einer Zeile, die mit var beginnt.</translation>
    </message>
    <message>
        <source>Line {line} has the state {text}, but the rule has only {states}, counted from 0.</source>
        <translation>Zeile {line} enthält den Zustand {text}, aber die Regel hat nur {states}, gezählt ab 0.</translation>
    </message>
    <message>
        <source>Line {line} has only {count} of the {expected} entries that a transition needs: the cell, its neighbours and the result.</source>
        <translation>Zeile {line} hat nur {count} der {expected} Einträge, die ein Übergang braucht: die Zelle, ihre Nachbarn und das Ergebnis.</translation>
    </message>
    <message>
        <source>Line {line} has the variable “{name}” as its result, but not among its cells, so it has no one value.</source>
        <translation>Zeile {line} hat die Variable „{name}“ als Ergebnis, aber nicht unter ihren Zellen, daher hat sie keinen eindeutigen Wert.</translation>
    </message>
    <message>
        <source>By line {line} the table stands for more than {limit} transitions, which is the limit. A variable that a line names twice repeats the line for each of its values.</source>
        <translation>Bei Zeile {line} steht die Tabelle für mehr als {limit} Übergänge. Das ist die Grenze. Eine Variable, die eine Zeile zweimal nennt, wiederholt die Zeile für jeden ihrer Werte.</translation>
    </message>
    <message>
        <source>Its table tells too many cases apart: compiling it would pass the limit of {limitMiB} MiB, or the limit on the work.</source>
        <translation>Ihre Tabelle unterscheidet zu viele Fälle: Das Übersetzen überschritte die Grenze von {limitMiB} MiB oder die Grenze für den Aufwand.</translation>
    </message>
    <message>
        <source>Line {line} gives “{text}” as the number of neighbours, which must be 4 or 8.</source>
        <translation>Zeile {line} nennt „{text}“ als Zahl der Nachbarn. Sie muss 4 oder 8 sein.</translation>
    </message>
    <message>
        <source>Line {line} reads “{text}”, but a node of the tree is its level and one number for each state.</source>
        <translation>Zeile {line} lautet „{text}“, aber ein Knoten des Baums besteht aus seiner Ebene und einer Zahl für jeden Zustand.</translation>
    </message>
    <message>
        <source>Line {line} refers to node {id}, which is not an earlier node one level down.</source>
        <translation>Zeile {line} verweist auf Knoten {id}, der kein früherer Knoten eine Ebene tiefer ist.</translation>
    </message>
    <message>
        <source>The tree ends at line {line}. Its nodes number {count}, but num_nodes is {expected}.</source>
        <translation>Der Baum endet in Zeile {line}. Er hat {count} Knoten, aber num_nodes ist {expected}.</translation>
    </message>
    <message>
        <source>The tree ends at line {line} without its root, a node of level {level}.</source>
        <translation>Der Baum endet in Zeile {line} ohne seine Wurzel, einen Knoten der Ebene {level}.</translation>
    </message>
    <message>
        <source>The rule’s icons cannot be read from line {line} on, which reads “{text}”.</source>
        <translation>Die Symbole der Regel lassen sich ab Zeile {line} nicht lesen. Sie lautet „{text}“.</translation>
    </message>
    <message>
        <source>The rule’s icons that start at line {line} have fewer rows than they declare.</source>
        <translation>Die Symbole der Regel ab Zeile {line} haben weniger Reihen, als sie angeben.</translation>
    </message>
    <message>
        <source>The rule’s @TURNS section, at line {line}, does not describe the turns and flips of a square. Its lines are like “turn 2 3 4 5” and “flip 3 5”.</source>
        <translation>Der Abschnitt @TURNS der Regel in Zeile {line} beschreibt nicht die Drehungen und Spiegelungen eines Quadrats. Seine Zeilen sehen aus wie „turn 2 3 4 5“ und „flip 3 5“.</translation>
    </message>
    <message>
        <source>The rule file “{name}” was not found. Put it in “{path}”, or beside the pattern.</source>
        <translation>Die Regeldatei „{name}“ wurde nicht gefunden. Legen Sie sie in „{path}“ oder neben das Muster.</translation>
    </message>
    <message>
        <source>The rule file “{name}” was not found.</source>
        <translation>Die Regeldatei „{name}“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>“{path}” is not a folder, so it has no rule files.</source>
        <translation>„{path}“ ist kein Ordner und enthält daher keine Regeldateien.</translation>
    </message>
    <message>
        <source>You already have a different rule named “{name}”, in “{path}”.</source>
        <translation>Sie haben schon eine andere Regel namens „{name}“, in „{path}“.</translation>
    </message>
    <message>
        <source>The file carries the rule “{name}”, which the pattern does not use. It is not kept.</source>
        <translation>Die Datei enthält die Regel „{name}“, die das Muster nicht verwendet. Sie wird nicht behalten.</translation>
    </message>
    <message>
        <source>{format} cannot carry the rule “{name}”, so the file will run only where that rule is installed. RLE can carry it.</source>
        <translation>{format} kann die Regel „{name}“ nicht mitführen, daher läuft die Datei nur dort, wo diese Regel installiert ist. RLE kann sie mitführen.</translation>
    </message>
    <message>
        <source>Zip archives need the library libzip, which did not load: {reason}</source>
        <translation>Zip-Archive brauchen die Bibliothek libzip, die sich nicht laden ließ: {reason}</translation>
    </message>
    <message>
        <source>The zip archive is damaged or cut short: {reason}.</source>
        <translation>Das Zip-Archiv ist beschädigt oder unvollständig: {reason}.</translation>
    </message>
    <message>
        <source>“{name}” cannot be unpacked from the zip archive: {reason}.</source>
        <translation>„{name}“ lässt sich nicht aus dem Zip-Archiv entpacken: {reason}.</translation>
    </message>
    <message>
        <source>The zip archive lists more than {limit} files, which is the limit.</source>
        <translation>Das Zip-Archiv enthält mehr als {limit} Dateien. Das ist die Grenze.</translation>
    </message>
    <message>
        <source>With “{name}”, the zip archive unpacks to more than {limitMiB} MiB, which is the limit. Unpack it yourself, and open that file.</source>
        <translation>Mit „{name}“ ergibt das Zip-Archiv entpackt mehr als {limitMiB} MiB. Das ist die Grenze. Entpacken Sie es selbst und öffnen Sie diese Datei.</translation>
    </message>
    <message>
        <source>The zip archive holds no pattern.</source>
        <translation>Das Zip-Archiv enthält kein Muster.</translation>
    </message>
    <message>
        <source>The zip archive holds no pattern, only the script “{name}”. Lifechain never runs a script from an archive.</source>
        <translation>Das Zip-Archiv enthält kein Muster, nur das Skript „{name}“. Lifechain führt nie ein Skript aus einem Archiv aus.</translation>
    </message>
    <message>
        <source>The zip archive has no pattern named “{name}”. It has: {choices}.</source>
        <translation>Das Zip-Archiv hat kein Muster namens „{name}“. Es hat: {choices}.</translation>
    </message>
    <message>
        <source>It is not a zip archive, so it has no “{name}” in it.</source>
        <translation>Es ist kein Zip-Archiv und enthält daher kein „{name}“.</translation>
    </message>
    <message>
        <source>“{name}” in the zip archive cannot be read.</source>
        <translation>„{name}“ im Zip-Archiv lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The zip archive holds {count} patterns. This one is “{name}”.</source>
        <translation>Das Zip-Archiv enthält {count} Muster. Dieses ist „{name}“.</translation>
    </message>
    <message>
        <source>The zip archive’s script “{name}” was not run.</source>
        <translation>Das Skript „{name}“ des Zip-Archivs wurde nicht ausgeführt.</translation>
    </message>
    <message>
        <source>“{name}” in the zip archive is ignored, because its name leads out of the archive.</source>
        <translation>„{name}“ im Zip-Archiv wird übergangen, weil sein Name aus dem Archiv hinausführt.</translation>
    </message>
    <message>
        <source>“{rule}” is not a rule that Lifechain knows. Write a rule such as B3/S23, or a name such as HighLife or WireWorld.</source>
        <translation>„{rule}“ ist keine Regel, die Lifechain kennt. Schreiben Sie eine Regel wie B3/S23 oder einen Namen wie HighLife oder WireWorld.</translation>
    </message>
    <message>
        <source>The rule “{rule}” cannot end in {name}. That can follow only a rule of two states and range 1 that is not a Wolfram rule and whose background does not flash.</source>
        <translation>Die Regel „{rule}“ kann nicht auf {name} enden. Das darf nur auf eine Regel mit zwei Zuständen und Reichweite 1 folgen, die keine Wolfram-Regel ist und deren Hintergrund nicht blinkt.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has the letter “{symbol}” at character {position}. A von Neumann rule takes no letters.</source>
        <translation>Die Regel „{rule}“ hat den Buchstaben „{symbol}“ an Zeichen {position}. Eine Von-Neumann-Regel nimmt keine Buchstaben.</translation>
    </message>
    <message>
        <source>History goes only with a rule such as Life: of birth and survival, of range 1, and whose background does not flash.</source>
        <translation>History passt nur zu einer Regel wie Life: mit Geburt und Überleben, mit Reichweite 1 und mit einem Hintergrund, der nicht blinkt.</translation>
    </message>
    <message>
        <source>A {format} file holds only dead and live cells, not the other states of this rule. Save it as RLE (.rle) or macrocell (.mc).</source>
        <translation>Eine {format}-Datei enthält nur tote und lebende Zellen, nicht die anderen Zustände dieser Regel. Speichern Sie als RLE (.rle) oder Macrocell (.mc).</translation>
    </message>
    <message>
        <source>Golly cannot open a {format} file under a long-range rule, though Lifechain can. RLE opens in both.</source>
        <translation>Golly kann eine {format}-Datei mit einer Regel großer Reichweite nicht öffnen, Lifechain schon. RLE öffnen beide.</translation>
    </message>
    <message>
        <source>“{name}” already means a rule that needs no file. To run this table instead, give it another name.</source>
        <translation>„{name}“ bezeichnet schon eine Regel, die keine Datei braucht. Geben Sie dieser Tabelle einen anderen Namen, um sie auszuführen.</translation>
    </message>
    <message>
        <source>“{path}” is not a script: its name must end in .lua or .py.</source>
        <translation>„{path}“ ist kein Skript: Der Name muss auf .lua oder .py enden.</translation>
    </message>
    <message>
        <source>Python scripts need Python 3.10 or later, and python3 did not run: {reason}</source>
        <translation>Python-Skripte brauchen Python 3.10 oder neuer, und python3 lief nicht: {reason}</translation>
    </message>
    <message>
        <source>The script could not be started: {reason}</source>
        <translation>Das Skript ließ sich nicht starten: {reason}</translation>
    </message>
    <message>
        <source>The script was not run, because it cannot be kept from your files and the network here. That needs bubblewrap, which failed: {reason}</source>
        <translation>Das Skript wurde nicht ausgeführt, weil es sich hier nicht von Ihren Dateien und dem Netz fernhalten lässt. Dazu ist bubblewrap nötig, das fehlschlug: {reason}</translation>
    </message>
    <message>
        <source>The script crashed ({reason}). Its changes were not kept.</source>
        <translation>Das Skript ist abgestürzt ({reason}). Seine Änderungen wurden nicht übernommen.</translation>
    </message>
    <message>
        <source>The script was ended, because it used too much memory. Its changes were not kept.</source>
        <translation>Das Skript wurde beendet, weil es zu viel Speicher brauchte. Seine Änderungen wurden nicht übernommen.</translation>
    </message>
    <message>
        <source>The script did not stop, and was ended. Its changes were not kept.</source>
        <translation>Das Skript hielt nicht an und wurde beendet. Seine Änderungen wurden nicht übernommen.</translation>
    </message>
    <message>
        <source>The script was ended, because it sent something that makes no sense.</source>
        <translation>Das Skript wurde beendet, weil es etwas Unverständliches gesendet hat.</translation>
    </message>
    <message>
        <source>The script failed: {text}</source>
        <translation>Das Skript ist fehlgeschlagen: {text}</translation>
    </message>
    <message>
        <source>The script asks “{text}”, and there is no answer left. Give one with --answer.</source>
        <translation>Das Skript fragt „{text}“, und es ist keine Antwort mehr übrig. Geben Sie eine mit --answer an.</translation>
    </message>
    <message>
        <source>“{text}” is not one of the answers that the script takes: {choices}.</source>
        <translation>„{text}“ ist keine der Antworten, die das Skript annimmt: {choices}.</translation>
    </message>
    <message>
        <source>“{text}” is not a selection on the grid. Write x, y, width and height, as in -5,-5,10,10.</source>
        <translation>„{text}“ ist keine Auswahl auf dem Gitter. Schreiben Sie x, y, Breite und Höhe, etwa -5,-5,10,10.</translation>
    </message>
    <message>
        <source>The script wanted to read “{path}”.</source>
        <translation>Das Skript wollte „{path}“ lesen.</translation>
    </message>
    <message>
        <source>The script wanted to write “{path}”.</source>
        <translation>Das Skript wollte „{path}“ schreiben.</translation>
    </message>
    <message>
        <source>The script wanted to use the network, to reach “{text}”.</source>
        <translation>Das Skript wollte über das Netz „{text}“ erreichen.</translation>
    </message>
    <message>
        <source>The script wanted to reach a service of this computer, such as the keyring or the display.</source>
        <translation>Das Skript wollte einen Dienst dieses Computers erreichen, etwa den Schlüsselbund oder die Anzeige.</translation>
    </message>
    <message>
        <source>It is from a different search: its symmetry is {name}, not {otherName}.</source>
        <translation>Es stammt aus einer anderen Suche: Deren Symmetrie ist {name}, nicht {otherName}.</translation>
    </message>
    <message>
        <source>Rules are searched on the unbounded plane, and {rule} has a bounded grid.</source>
        <translation>Regeln werden auf der unbegrenzten Ebene durchsucht, und {rule} hat ein begrenztes Gitter.</translation>
    </message>
    <message>
        <source>The search is too large: it can try at most {limit} rules.</source>
        <translation>Die Suche ist zu groß: Sie kann höchstens {limit} Regeln probieren.</translation>
    </message>
    <message>
        <source>The first {count} generations leave no case of the rule open. Keep fewer of them, or take a smaller pattern.</source>
        <translation>Die ersten {count} Generationen lassen keinen Fall der Regel offen. Behalten Sie weniger davon, oder nehmen Sie ein kleineres Muster.</translation>
    </message>
    <message>
        <source>“{text}” is not a symmetry. Choose one of: {choices}.</source>
        <translation>„{text}“ ist keine Symmetrie. Zur Wahl stehen: {choices}.</translation>
    </message>
    <message>
        <source>“{text}” is too few generations. Write 1 or more.</source>
        <translation>„{text}“ sind zu wenige Generationen. Geben Sie 1 oder mehr an.</translation>
    </message>
    <message>
        <source>“{text}” is not a place. Write x and y, as in 120, -45.</source>
        <translation>„{text}“ ist kein Ort. Geben Sie x und y an, etwa 120, -45.</translation>
    </message>
    <message>
        <source>“{text}” is not a size. Write a number of cells from 1 to {limit}.</source>
        <translation>„{text}“ ist keine Größe. Geben Sie eine Zellenzahl von 1 bis {limit} an.</translation>
    </message>
    <message>
        <source>That text is too large: it may be up to {limit} cells wide and high.</source>
        <translation>Dieser Text ist zu groß: Er darf bis zu {limit} Zellen breit und hoch sein.</translation>
    </message>
    <message>
        <source>“{path}” cannot be read as a picture: {reason}</source>
        <translation>„{path}“ lässt sich nicht als Bild lesen: {reason}</translation>
    </message>
    <message>
        <source>That works only in two dimensions.</source>
        <translation>Das geht nur in zwei Dimensionen.</translation>
    </message>
    <message>
        <source>The paste would die out, so it stays as it is.</source>
        <translation>Die Einfügung würde aussterben und bleibt daher, wie sie ist.</translation>
    </message>
    <message>
        <source>Only still lifes, oscillators, spaceships and guns can be rewound. Undo takes back an advance.</source>
        <translation>Nur Stillleben, Oszillatoren, Raumschiffe und Kanonen lassen sich zurückspulen. „Rückgängig“ nimmt ein Vorspulen zurück.</translation>
    </message>
    <message>
        <source>The background of this rule flashes, so that takes an even number of generations.</source>
        <translation>Der Hintergrund dieser Regel blinkt, daher ist eine gerade Zahl von Generationen nötig.</translation>
    </message>
    <message>
        <source>The page could not be printed. Check the printer, or the file to print to.</source>
        <translation>Die Seite konnte nicht gedruckt werden. Prüfen Sie den Drucker oder die Zieldatei.</translation>
    </message>
    <message>
        <source>The rule on line {line} is not well formed. It was read as {rule}, which is how Golly reads it.</source>
        <translation>Die Regel in Zeile {line} ist fehlerhaft geschrieben. Sie wurde wie in Golly als {rule} gelesen.</translation>
    </message>
    <message>
        <source>Line {line} has “{text}”, which means nothing there. As in Golly, such text was ignored.</source>
        <translation>In Zeile {line} steht „{text}“, was dort nichts bedeutet. Wie in Golly wurde solcher Text übergangen.</translation>
    </message>
    <message>
        <source>The header on line {line} lacks a width or a height. The cells were read without them.</source>
        <translation>Der Kopfzeile in Zeile {line} fehlt die Breite oder die Höhe. Die Zellen wurden ohne sie gelesen.</translation>
    </message>
    <message>
        <source>Line {line} names the MCell family “{name}”, but the file has no #RULE. As in Golly, the rule was taken to be Life.</source>
        <translation>Zeile {line} nennt die MCell-Familie „{name}“, aber die Datei hat kein #RULE. Wie in Golly wurde Life als Regel angenommen.</translation>
    </message>
    <message>
        <source>The contract at {contract} does not have the code of a Lifechain arena or challenge, so its results cannot be trusted.</source>
        <translation>Der Contract unter {contract} hat nicht den Code einer Arena oder eines Wettbewerbs von Lifechain, daher ist seinen Ergebnissen nicht zu trauen.</translation>
    </message>
    <message>
        <source>The arena {contract} is of version 1, which cannot do that. Deploy a new arena for it.</source>
        <translation>Die Arena {contract} hat Version 1, die das nicht kann. Stellen Sie dafür eine neue Arena bereit.</translation>
    </message>
    <message>
        <source>“{text}” is not a share of moves for noise. Write one from 0 to 0.5, such as 0.05 or 5%, in steps of 0.0001.</source>
        <translation>„{text}“ ist kein Anteil von Zügen für das Rauschen. Schreiben Sie einen von 0 bis 0.5, etwa 0.05 oder 5%, in Schritten von 0.0001.</translation>
    </message>
    <message>
        <source>Noise is for the dilemma.</source>
        <translation>Rauschen gibt es nur im Dilemma.</translation>
    </message>
    <message>
        <source>“{text}” is not a length of time. Write one such as 90m, 12h or 14d, or “never”.</source>
        <translation>„{text}“ ist keine Zeitspanne. Schreiben Sie etwa 90m, 12h oder 14d, oder „never“.</translation>
    </message>
    <message>
        <source>The limit of entries for each profile can be at most {limit}, or 0 for none.</source>
        <translation>Die Grenze für Anmeldungen je Profil darf höchstens {limit} sein, oder 0 für keine.</translation>
    </message>
    <message>
        <source>The challenge has closed, and takes no more entries.</source>
        <translation>Der Wettbewerb ist geschlossen und nimmt keine Anmeldungen mehr an.</translation>
    </message>
    <message>
        <source>The challenge takes at most {limit} from each profile, and this profile has entered that many.</source>
        <translation>Der Wettbewerb nimmt höchstens {limit} je Profil an, und dieses Profil hat schon so viele angemeldet.</translation>
    </message>
    <message>
        <source>The strategy {contract} has played a match, so it can no longer be excluded.</source>
        <translation>Die Strategie {contract} hat schon eine Partie gespielt und lässt sich nicht mehr ausschließen.</translation>
    </message>
    <message>
        <source>An account that has code, such as a smart account, cannot play matches, because it could undo a result. Use another account: anyone may play them.</source>
        <translation>Ein Konto mit Code, etwa ein Smart Account, kann keine Partien austragen, weil es ein Ergebnis rückgängig machen könnte. Nehmen Sie ein anderes Konto: Jeder darf sie austragen.</translation>
    </message>
    <message>
        <source>The challenge has unplayed matches ({count}). Play them first, since evolution needs every pair&apos;s scores.</source>
        <translation>Der Wettbewerb hat ungespielte Partien ({count}). Spielen Sie diese zuerst, denn die Evolution braucht die Punkte jeder Paarung.</translation>
    </message>
    <message>
        <source>Evolution needs a challenge with at least two strategies.</source>
        <translation>Die Evolution braucht einen Wettbewerb mit mindestens zwei Strategien.</translation>
    </message>
    <message>
        <source>Sparring needs Anvil or a local chain, so that no stranger&apos;s node sees your code. Install Anvil, or start the devnet.</source>
        <translation>Das Sparring braucht Anvil oder eine lokale Chain, damit kein fremder Knoten Ihren Code sieht. Installieren Sie Anvil oder starten Sie das Devnet.</translation>
    </message>
    <message>
        <source>“{name}” was left out. It reads state that cannot be copied, and playing it on its own chain would show that node your code.</source>
        <translation>„{name}“ wurde ausgelassen. Sie liest Zustand, der sich nicht kopieren lässt, und eine Partie auf ihrer eigenen Chain würde jenem Knoten Ihren Code zeigen.</translation>
    </message>
    <message>
        <source>{name} was compiled for a later EVM than Shanghai, so its moves fail on Ganache. Set evm_version to “shanghai”.</source>
        <translation>{name} wurde für eine neuere EVM als Shanghai kompiliert, daher scheitern ihre Züge auf Ganache. Setzen Sie evm_version auf „shanghai“.</translation>
    </message>
    <message>
        <source>It reverted without a reason.</source>
        <translation>Sie brach ohne Grund ab.</translation>
    </message>
    <message>
        <source>It reverted, saying “{reason}”.</source>
        <translation>Sie brach ab mit der Meldung „{reason}“.</translation>
    </message>
    <message>
        <source>It reverted with the error {name}.</source>
        <translation>Sie brach mit dem Fehler {name} ab.</translation>
    </message>
    <message>
        <source>An assertion failed (panic {text}).</source>
        <translation>Eine Zusicherung schlug fehl (Panic {text}).</translation>
    </message>
    <message>
        <source>Arithmetic overflow or underflow (panic {text}).</source>
        <translation>Arithmetischer Über- oder Unterlauf (Panic {text}).</translation>
    </message>
    <message>
        <source>Division or modulo by zero (panic {text}).</source>
        <translation>Division oder Modulo durch null (Panic {text}).</translation>
    </message>
    <message>
        <source>An index is out of bounds (panic {text}).</source>
        <translation>Ein Index liegt außerhalb der Grenzen (Panic {text}).</translation>
    </message>
    <message>
        <source>Solidity stopped it (panic {text}).</source>
        <translation>Solidity hat sie angehalten (Panic {text}).</translation>
    </message>
    <message>
        <source>It tried to write to state, which a move cannot do.</source>
        <translation>Sie wollte den Zustand ändern, was ein Zug nicht darf.</translation>
    </message>
    <message>
        <source>Its answer was not a legal move.</source>
        <translation>Ihre Antwort war kein erlaubter Zug.</translation>
    </message>
    <message>
        <source>That is not a Foundry artifact: it must be JSON with an “abi” and a “bytecode” in hex, as in out/Name.sol/Name.json.</source>
        <translation>Das ist kein Foundry-Artefakt: Es muss JSON mit „abi“ und hexadezimalem „bytecode“ sein, wie in out/Name.sol/Name.json.</translation>
    </message>
    <message>
        <source>The artifact&apos;s bytecode is not that of the strategy which its ABI describes. Build it again.</source>
        <translation>Der Bytecode des Artefakts gehört nicht zu der Strategie, die sein ABI beschreibt. Bauen Sie es neu.</translation>
    </message>
    <message>
        <source>The artifact needs a library to be linked. Make the library&apos;s functions internal.</source>
        <translation>Für das Artefakt müsste eine Bibliothek gelinkt werden. Machen Sie deren Funktionen internal.</translation>
    </message>
    <message>
        <source>The author of {contract} has not published its source.</source>
        <translation>Der Autor von {contract} hat den Quelltext nicht veröffentlicht.</translation>
    </message>
    <message>
        <source>What was published for this strategy is not a source that this Lifechain can read.</source>
        <translation>Was für diese Strategie veröffentlicht wurde, ist kein Quelltext, den dieses Lifechain lesen kann.</translation>
    </message>
    <message>
        <source>A source to publish can have at most {limitKiB} KiB.</source>
        <translation>Ein zu veröffentlichender Quelltext darf höchstens {limitKiB} KiB haben.</translation>
    </message>
    <message>
        <source>This source does not compile to the code of {contract}.</source>
        <translation>Dieser Quelltext ergibt kompiliert nicht den Code von {contract}.</translation>
    </message>
    <message>
        <source>{path} exists already, so nothing was written. Choose another folder.</source>
        <translation>{path} gibt es schon, daher wurde nichts geschrieben. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>{option} cannot go with --challenge, which has rules of its own.</source>
        <translation>{option} passt nicht zu --challenge, das eigene Regeln hat.</translation>
    </message>
    <message>
        <source>The grid&apos;s side can be at most {limit} cells.</source>
        <translation>Die Seite des Gitters darf höchstens {limit} Zellen lang sein.</translation>
    </message>
    <message>
        <source>Only a Solidity file can be published.</source>
        <translation>Nur eine Solidity-Datei lässt sich veröffentlichen.</translation>
    </message>
    <message>
        <source>The local devnet needs {name}, which is not installed. Add --install to fetch it with npm.</source>
        <translation>Das lokale Devnet braucht {name}, das nicht installiert ist. Mit --install wird es über npm geholt.</translation>
    </message>
    <message>
        <source>The local devnet is set to use Anvil, which is not installed.</source>
        <translation>Das lokale Devnet soll Anvil verwenden, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>The devnet&apos;s chain in {path} is damaged or unreadable. Move that file away to begin a new chain.</source>
        <translation>Die Chain des Devnets in {path} ist beschädigt oder unlesbar. Verschieben Sie die Datei, um eine neue Chain zu beginnen.</translation>
    </message>
    <message>
        <source>The node ended before the devnet was ready: {reason}</source>
        <translation>Der Knoten endete, bevor das Devnet bereit war: {reason}</translation>
    </message>
    <message>
        <source>The node was not ready after {seconds} s.</source>
        <translation>Der Knoten war nach {seconds} s nicht bereit.</translation>
    </message>
    <message>
        <source>The rule “{rule}” cannot have “{symbol}” at character {position}. Write a game such as Game/Dove(3,0)/Hawk(5,1).</source>
        <translation>Die Regel „{rule}“ darf an Zeichen {position} kein „{symbol}“ haben. Schreiben Sie ein Spiel wie Game/Dove(3,0)/Hawk(5,1).</translation>
    </message>
    <message>
        <source>The rule “{rule}” ends too soon. Write a game such as Game/Dove(3,0)/Hawk(5,1).</source>
        <translation>Die Regel „{rule}“ endet zu früh. Schreiben Sie ein Spiel wie Game/Dove(3,0)/Hawk(5,1).</translation>
    </message>
    <message>
        <source>Strategy {index} of the rule “{rule}” has {count} payoffs. It needs {expected}, one against each strategy.</source>
        <translation>Strategie {index} der Regel „{rule}“ hat {count} Auszahlungen. Sie braucht {expected}, eine gegen jede Strategie.</translation>
    </message>
    <message>
        <source>The rule “{rule}” has a payoff at character {position} that is beyond ±{limit}.</source>
        <translation>Die Regel „{rule}“ hat an Zeichen {position} eine Auszahlung jenseits von ±{limit}.</translation>
    </message>
    <message>
        <source>The rule “{rule}” cannot run on that grid. A game takes only a plane or a torus without a shift, as in :P100,80 or :T100,80.</source>
        <translation>Die Regel „{rule}“ läuft nicht auf diesem Gitter. Ein Spiel braucht eine Ebene oder einen Torus ohne Versatz, etwa :P100,80 oder :T100,80.</translation>
    </message>
    <message>
        <source>A game on the grid needs from 2 to {limit} strategies, and this one has {count}.</source>
        <translation>Ein Spiel auf dem Gitter braucht 2 bis {limit} Strategien, dieses hat {count}.</translation>
    </message>
    <message>
        <source>Strategies can evolve for at most {limit} generations.</source>
        <translation>Strategien können sich höchstens {limit} Generationen lang entwickeln.</translation>
    </message>
    <message>
        <source>Each strategy must start with {least} to {limit} members.</source>
        <translation>Jede Strategie muss mit {least} bis {limit} Mitgliedern beginnen.</translation>
    </message>
    <message>
        <source>The name of a page ends in .html, and “{path}” does not.</source>
        <translation>Der Name einer Seite endet auf .html, „{path}“ aber nicht.</translation>
    </message>
    <message>
        <source>The artifact “{name}” has no bytecode: it is that of an abstract contract or an interface.</source>
        <translation>Das Artefakt „{name}“ hat keinen Bytecode: Es gehört zu einem abstrakten Vertrag oder einer Schnittstelle.</translation>
    </message>
    <message>
        <source>The artifact “{name}” is not that of a strategy: its ABI lacks the functions of Bot and of DuelBot.</source>
        <translation>Das Artefakt „{name}“ gehört zu keiner Strategie: Seinem ABI fehlen die Funktionen von Bot und von DuelBot.</translation>
    </message>
    <message>
        <source>{contract} is not a world, nor a challenge or a strategy of this arena.</source>
        <translation>{contract} ist weder eine Welt noch ein Wettbewerb oder eine Strategie dieser Arena.</translation>
    </message>
    <message>
        <source>That link is to a profile of another arena, {arena}.</source>
        <translation>Dieser Link führt zu einem Profil einer anderen Arena, {arena}.</translation>
    </message>
    <message>
        <source>That link leads to another kind of thing than {option} takes.</source>
        <translation>Dieser Link führt zu etwas anderem, als {option} erwartet.</translation>
    </message>
    <message>
        <source>That link is for {name}, but this command is connected to {otherName}. Choose the link&apos;s chain with --network, --node or --rpc.</source>
        <translation>Dieser Link gilt für {name}, aber der Befehl ist mit {otherName} verbunden. Wählen Sie die Chain des Links mit --network, --node oder --rpc.</translation>
    </message>
    <message>
        <source>Name one node, with either --rpc or --network or --rpc-file or --node.</source>
        <translation>Nennen Sie genau einen Knoten, mit --rpc, --network, --rpc-file oder --node.</translation>
    </message>
    <message>
        <source>A transaction&apos;s hash is 0x and 64 hex digits.</source>
        <translation>Der Hash einer Transaktion besteht aus 0x und 64 Hexziffern.</translation>
    </message>
    <message>
        <source>Name both strategies after the challenge, or give a link to the battle.</source>
        <translation>Nennen Sie nach dem Wettbewerb beide Strategien, oder geben Sie einen Link zur Partie an.</translation>
    </message>
    <message>
        <source>Lens does not accept the login.</source>
        <translation>Lens nimmt die Anmeldung nicht an.</translation>
    </message>
    <message>
        <source>Lens asked for a signature on something other than a login to Lifechain, so nothing was signed.</source>
        <translation>Lens verlangte eine Signatur für etwas anderes als eine Anmeldung bei Lifechain, daher wurde nichts signiert.</translation>
    </message>
    <message>
        <source>{account} owns no Lens account. Make one in a Lens app, or import the key that owns yours.</source>
        <translation>{account} besitzt kein Lens-Konto. Legen Sie eines in einer Lens-App an, oder importieren Sie den Schlüssel, dem Ihres gehört.</translation>
    </message>
    <message>
        <source>“{name}” is not a Lens account that {account} owns.</source>
        <translation>„{name}“ ist kein Lens-Konto, das {account} gehört.</translation>
    </message>
    <message>
        <source>The profile “{name}” is not linked to a Lens account. Link it first.</source>
        <translation>Das Profil „{name}“ ist mit keinem Lens-Konto verknüpft. Verknüpfen Sie es zuerst.</translation>
    </message>
    <message>
        <source>A post must have from 1 to {limit} characters.</source>
        <translation>Ein Beitrag muss 1 bis {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>Lens asked for a transaction that does not just make this post, so nothing was signed.</source>
        <translation>Lens verlangte eine Transaktion, die nicht nur diesen Beitrag erstellt, daher wurde nichts signiert.</translation>
    </message>
    <message>
        <source>Lens does not sponsor this post, so it was not made. Add --pay to pay its fee on Lens Chain.</source>
        <translation>Lens übernimmt die Gebühr für diesen Beitrag nicht, daher wurde er nicht erstellt. Mit --pay zahlen Sie sie auf Lens Chain.</translation>
    </message>
    <message>
        <source>The post&apos;s transaction failed on Lens: “{reason}”.</source>
        <translation>Die Transaktion des Beitrags ist auf Lens fehlgeschlagen: „{reason}“.</translation>
    </message>
    <message>
        <source>The post may have been made. Read Lens before you post it again.</source>
        <translation>Der Beitrag wurde möglicherweise erstellt. Lesen Sie auf Lens nach, bevor Sie ihn erneut posten.</translation>
    </message>
    <message>
        <source>The post was sent as the transaction {hash}, but Lens does not show it yet. Do not post it again.</source>
        <translation>Der Beitrag wurde als Transaktion {hash} gesendet, aber Lens zeigt ihn noch nicht. Posten Sie ihn nicht erneut.</translation>
    </message>
    <message>
        <source>Lens takes posts about a challenge, a battle or a world.</source>
        <translation>Auf Lens lassen sich Wettbewerbe, Partien und Welten posten.</translation>
    </message>
    <message>
        <source>This chain is on your computer, so nobody else can open the link.</source>
        <translation>Diese Chain läuft auf Ihrem Computer, daher kann niemand sonst den Link öffnen.</translation>
    </message>
    <message>
        <source>The login to Lens was not kept, so the next post logs in again.</source>
        <translation>Die Anmeldung bei Lens wurde nicht gespeichert, daher meldet sich der nächste Beitrag erneut an.</translation>
    </message>
    <message>
        <source>A name has at most {limit} characters on one line, and must not look like an address, a key or a URL.</source>
        <translation>Ein Name hat höchstens {limit} Zeichen in einer Zeile und darf nicht wie eine Adresse, ein Schlüssel oder eine URL aussehen.</translation>
    </message>
    <message>
        <source>The account {account} is already called “{name}”.</source>
        <translation>Das Konto {account} heißt bereits „{name}“.</translation>
    </message>
    <message>
        <source>No account is called “{name}”.</source>
        <translation>Kein Konto heißt „{name}“.</translation>
    </message>
    <message>
        <source>No node is called “{name}”. There are: {choices}.</source>
        <translation>Kein Knoten heißt „{name}“. Es gibt: {choices}.</translation>
    </message>
    <message>
        <source>No node is remembered yet.</source>
        <translation>Es ist noch kein Knoten gespeichert.</translation>
    </message>
    <message>
        <source>The URL of “{name}” is not in the keychain. Unlock the keychain, or give the URL again.</source>
        <translation>Die URL von „{name}“ ist nicht im Schlüsselbund. Entsperren Sie ihn, oder geben Sie die URL erneut an.</translation>
    </message>
    <message>
        <source>The list of nodes in {path} is damaged or cannot be written. Mend it, or move it away.</source>
        <translation>Die Liste der Knoten in {path} ist beschädigt oder lässt sich nicht schreiben. Reparieren oder verschieben Sie sie.</translation>
    </message>
    <message>
        <source>The list of nodes in {path} was written by a newer Lifechain, so it is left alone.</source>
        <translation>Die Liste der Knoten in {path} stammt von einem neueren Lifechain und bleibt daher unverändert.</translation>
    </message>
    <message>
        <source>This is the original contract. It computes only the middle 24×24 cells, counts no generations and has no history.</source>
        <translation>Dies ist der ursprüngliche Contract. Er berechnet nur die mittleren 24×24 Zellen, zählt keine Generationen und hat keinen Verlauf.</translation>
    </message>
    <message>
        <source>Cells in this contract&apos;s dead border: {cells}. They count as neighbours for one step, which erases them.</source>
        <translation>Zellen im toten Rand dieses Contracts: {cells}. Sie zählen einen Schritt lang als Nachbarn und werden dabei gelöscht.</translation>
    </message>
    <message>
        <source>The world at {contract} is of an older kind, which has no name, no lock on its fund and a fixed owner. Deploy a new world for that.</source>
        <translation>Die Welt bei {contract} ist von älterer Art: ohne Namen, ohne Sperre für den Fonds und mit festem Eigentümer. Stellen Sie dafür eine neue Welt bereit.</translation>
    </message>
    <message>
        <source>A world&apos;s name is at most {limit} bytes of UTF-8, without control characters.</source>
        <translation>Der Name einer Welt hat höchstens {limit} Bytes in UTF-8 und keine Steuerzeichen.</translation>
    </message>
    <message>
        <source>This world&apos;s owner has given it up, so nobody may do that. Anyone may step it.</source>
        <translation>Der Eigentümer hat diese Welt aufgegeben, daher darf das niemand. Schritte darf jeder ausführen.</translation>
    </message>
    <message>
        <source>This world has not been offered to this account.</source>
        <translation>Diese Welt wurde diesem Konto nicht angeboten.</translation>
    </message>
    <message>
        <source>This world&apos;s fund is locked for good: nobody can take from it or change its reward.</source>
        <translation>Der Fonds dieser Welt ist für immer gesperrt: Niemand kann etwas entnehmen oder die Belohnung ändern.</translation>
    </message>
    <message>
        <source>This world pays no reward, so coins in a locked fund could never leave it.</source>
        <translation>Diese Welt zahlt keine Belohnung, daher könnten Coins einen gesperrten Fonds nie verlassen.</translation>
    </message>
    <message>
        <source>A step would earn {reward} and cost {cost}.</source>
        <translation>Ein Schritt brächte {reward} und kostete {cost}.</translation>
    </message>
    <message>
        <source>No listed world pays more for a step than it costs just now.</source>
        <translation>Derzeit zahlt keine eingetragene Welt mehr für einen Schritt, als er kostet.</translation>
    </message>
    <message>
        <source>Nothing can be listed on this chain: it lacks the factory of EIP-7997, and the account that deploys Lifechain&apos;s own has been used for something else.</source>
        <translation>Auf dieser Chain lässt sich nichts eintragen: Ihr fehlt die Factory aus EIP-7997, und das Konto, das Lifechains eigene bereitstellt, wurde anderweitig benutzt.</translation>
    </message>
    <message>
        <source>The code at {contract} is not that of a Lifechain world or arena which the gallery shows.</source>
        <translation>Der Code bei {contract} ist nicht der einer Lifechain-Welt oder -Arena, die die Galerie zeigt.</translation>
    </message>
    <message>
        <source>The contract is deployed, at {contract}, but is not in the gallery yet.</source>
        <translation>Der Contract ist bei {contract} bereitgestellt, steht aber noch nicht in der Galerie.</translation>
    </message>
    <message>
        <source>It ran out of gas, having had {gas}. Look for a loop that never ends, or that reads the whole history at each turn.</source>
        <translation>Ihr ging das Gas aus; sie hatte {gas}. Suchen Sie nach einer Schleife, die nie endet oder in jedem Zug den ganzen Verlauf liest.</translation>
    </message>
    <message>
        <source>This world is not yours: only its owner, {account}, may edit it, name it or give it away. Anyone may step it.</source>
        <translation>Diese Welt gehört nicht Ihnen: Nur ihr Eigentümer, {account}, darf sie bearbeiten, benennen oder weitergeben. Schritte darf jeder ausführen.</translation>
    </message>
    <message>
        <source>--reward and --interval go together: give both, or “--reward auto”.</source>
        <translation>--reward und --interval gehören zusammen: Geben Sie beide an oder „--reward auto“.</translation>
    </message>
    <message>
        <source>The node does not know that transaction. Check the network.</source>
        <translation>Der Knoten kennt diese Transaktion nicht. Prüfen Sie das Netzwerk.</translation>
    </message>
    <message>
        <source>No arena is known on this chain. Join one by its address, which the gallery and “chain list” give, or create a challenge, which deploys one.</source>
        <translation>Auf dieser Chain ist keine Arena bekannt. Treten Sie einer über ihre Adresse bei, die die Galerie und „chain list“ nennen, oder erstellen Sie einen Wettbewerb, wodurch eine bereitgestellt wird.</translation>
    </message>
</context>
<context>
    <name>WorldMenu</name>
    <message>
        <source>&amp;Name It, and List It in the Gallery…</source>
        <translation>&amp;Benennen und in die Galerie eintragen…</translation>
    </message>
    <message>
        <source>Copy It to a New &amp;World…</source>
        <translation>In eine neue &amp;Welt kopieren…</translation>
    </message>
    <message>
        <source>Copy Its &amp;ABI</source>
        <translation>&amp;ABI kopieren</translation>
    </message>
    <message>
        <source>Copied the contract&apos;s ABI.</source>
        <translation>Das ABI des Contracts wurde kopiert.</translation>
    </message>
    <message>
        <source>&amp;Lock Its Fund for Good…</source>
        <translation>Fonds für immer &amp;sperren…</translation>
    </message>
    <message>
        <source>&amp;Give It Away…</source>
        <translation>Weiter&amp;geben…</translation>
    </message>
    <message>
        <source>Withdraw the &amp;Offer</source>
        <translation>Angebot &amp;zurückziehen</translation>
    </message>
    <message>
        <source>Give It &amp;Up for Good…</source>
        <translation>Für immer a&amp;ufgeben…</translation>
    </message>
    <message>
        <source>Export a Web &amp;Page to Share…</source>
        <translation>Webseite zum &amp;Teilen exportieren…</translation>
    </message>
    <message>
        <source>&amp;Jump…</source>
        <translation>S&amp;pringen…</translation>
    </message>
    <message>
        <source>&amp;Endow…</source>
        <translation>St&amp;iften…</translation>
    </message>
    <message>
        <source>&amp;Take Back from Its Fund…</source>
        <translation>Aus dem Fonds &amp;entnehmen…</translation>
    </message>
</context>
<context>
    <name>WorldPage</name>
    <message>
        <source>Open the world</source>
        <translation>Welt öffnen</translation>
    </message>
</context>
<context>
    <name>WorldSheets</name>
    <message>
        <source>Make a new world for it?</source>
        <translation>Eine neue Welt dafür anlegen?</translation>
    </message>
    <message>
        <source>The pattern and the world&apos;s size</source>
        <translation>Das Muster und die Größe der Welt</translation>
    </message>
    <message>
        <source>Generation %1, in a %2×%2 world of %3</source>
        <translation>Generation %1, in einer %2×%2-Welt mit %3</translation>
    </message>
    <message>
        <source>A name lists it in the gallery</source>
        <translation>Ein Name trägt sie in die Galerie ein</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>Anyone may edit</source>
        <translation>Jeder darf bearbeiten</translation>
    </message>
    <message>
        <source>Put it in the present world anyway</source>
        <translation>Trotzdem in die jetzige Welt legen</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>Name this world</source>
        <translation>Diese Welt benennen</translation>
    </message>
    <message>
        <source>A world with a name is in the gallery, for everyone on this chain to see. An empty name takes it out.</source>
        <translation>Eine Welt mit Namen steht in der Galerie, sichtbar für alle auf dieser Chain. Ein leerer Name nimmt sie heraus.</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Give this world away</source>
        <translation>Diese Welt weitergeben</translation>
    </message>
    <message>
        <source>The world and its fund stay yours until the other account accepts them.</source>
        <translation>Die Welt und ihr Fonds gehören Ihnen, bis das andere Konto sie annimmt.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Take back from the fund</source>
        <translation>Aus dem Fonds zurücknehmen</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Er enthält</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Address, or an account&apos;s name</source>
        <translation>Adresse oder Name eines Kontos</translation>
    </message>
</context>
<context>
    <name>lifechain::AccountModel</name>
    <message>
        <source>Opening the keystore…</source>
        <translation>Keystore wird geöffnet…</translation>
    </message>
    <message>
        <source>Writing the keystore…</source>
        <translation>Keystore wird geschrieben…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>Waiting for the keychain…</source>
        <translation>Warten auf den Schlüsselbund…</translation>
    </message>
    <message>
        <source>Another Lifechain has changed the accounts, and %1 now signs here.</source>
        <translation>Ein anderes Lifechain hat die Konten geändert; hier signiert jetzt %1.</translation>
    </message>
</context>
<context>
    <name>lifechain::AccountSection</name>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Get funds</source>
        <translation>Aufladen</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Private key or recovery phrase</source>
        <translation>Privater Schlüssel oder Wiederherstellungsphrase</translation>
    </message>
    <message>
        <source>Private key or phrase</source>
        <translation>Privater Schlüssel oder Phrase</translation>
    </message>
    <message>
        <source>Take play money from one of the node&apos;s unlocked accounts</source>
        <translation>Spielgeld von einem der entsperrten Konten des Knotens nehmen</translation>
    </message>
    <message>
        <source>Send funds, back up, and more</source>
        <translation>Guthaben senden, sichern und mehr</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>Development account</source>
        <translation>Entwicklungskonto</translation>
    </message>
    <message>
        <source>No key could be kept in a keychain. This account&apos;s key is public, so it works on this devnet and nowhere else.</source>
        <translation>In keinem Schlüsselbund ließ sich ein Schlüssel ablegen. Der Schlüssel dieses Kontos ist öffentlich, daher funktioniert es nur auf diesem Devnet.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>None yet. The devnet makes one for you. Its key stays in your system&apos;s keychain.</source>
        <translation>Noch keines. Das Devnet legt eines für Sie an. Sein Schlüssel bleibt im Schlüsselbund Ihres Systems.</translation>
    </message>
    <message>
        <source>Derivation path (optional)</source>
        <translation>Ableitungspfad (optional)</translation>
    </message>
    <message>
        <source>A phrase&apos;s second account is at m/44&apos;/60&apos;/0&apos;/0/1 in most wallets, and at m/44&apos;/60&apos;/1&apos;/0/0 in Ledger Live.</source>
        <translation>Das zweite Konto einer Phrase liegt in den meisten Wallets bei m/44&apos;/60&apos;/0&apos;/0/1 und in Ledger Live bei m/44&apos;/60&apos;/1&apos;/0/0.</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisCensus</name>
    <message>
        <source>Taking a census</source>
        <translation>Zensus läuft</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>Zensus</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 von %3</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisIdentity</name>
    <message>
        <source>Identifying</source>
        <translation>Wird bestimmt</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisLearning</name>
    <message>
        <source>Reading frames</source>
        <translation>Bilder werden gelesen</translation>
    </message>
    <message>
        <source>Learning the rule</source>
        <translation>Regel wird ermittelt</translation>
    </message>
    <message>
        <source>Learnt rule</source>
        <translation>Ermittelte Regel</translation>
    </message>
    <message>
        <source>Every case</source>
        <translation>Alle Fälle</translation>
    </message>
    <message>
        <source>This has one cell of every kind. Clear the frames, then add this and its next generation.</source>
        <translation>Hier gibt es von jeder Art eine Zelle. Leeren Sie die Bilder und fügen Sie dann dieses und seine nächste Generation hinzu.</translation>
    </message>
    <message>
        <source>%1: survives</source>
        <translation>%1: überlebt</translation>
    </message>
    <message>
        <source>%1: dies</source>
        <translation>%1: stirbt</translation>
    </message>
    <message>
        <source>%1: is born</source>
        <translation>%1: wird geboren</translation>
    </message>
    <message>
        <source>%1: stays dead</source>
        <translation>%1: bleibt tot</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Bild %1</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisPanel</name>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Analysis tools</source>
        <translation>Analysewerkzeuge</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>Zensus</translation>
    </message>
    <message>
        <source>Soups</source>
        <translation>Suppen</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisPredecessor</name>
    <message>
        <source>Looking for a predecessor</source>
        <translation>Vorgänger wird gesucht</translation>
    </message>
    <message>
        <source>Predecessor</source>
        <translation>Vorgänger</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisSettling</name>
    <message>
        <source>Stopped: the pattern died at generation %1.</source>
        <translation>Angehalten: Das Muster starb in Generation %1.</translation>
    </message>
    <message>
        <source>Stopped: the pattern settled at generation %1.</source>
        <translation>Angehalten: Das Muster kam in Generation %1 zur Ruhe.</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisTask</name>
    <message>
        <source>The selection at generation %1</source>
        <translation>Die Auswahl in Generation %1</translation>
    </message>
    <message>
        <source>The pattern at generation %1</source>
        <translation>Das Muster in Generation %1</translation>
    </message>
</context>
<context>
    <name>lifechain::AnalysisTool</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>lifechain::ArenaDocument</name>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
</context>
<context>
    <name>lifechain::ArenaModel</name>
    <message>
        <source>That link leads to another arena. Open it once this task has ended.</source>
        <translation>Dieser Link führt in eine andere Arena. Öffnen Sie ihn, wenn diese Aufgabe beendet ist.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
</context>
<context>
    <name>lifechain::ArenaTask</name>
    <message>
        <source>The arena is busy. Wait for that to end, or stop it.</source>
        <translation>Die Arena ist beschäftigt. Warten Sie das Ende ab oder halten Sie sie an.</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Stopped. What was mined stays.</source>
        <translation>Angehalten. Was bestätigt wurde, bleibt.</translation>
    </message>
</context>
<context>
    <name>lifechain::ArenaView</name>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>Zurück (Alt+Links)</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Wettbewerbe</translation>
    </message>
    <message>
        <source>Write a strategy</source>
        <translation>Strategie schreiben</translation>
    </message>
    <message>
        <source>Play a duel</source>
        <translation>Duell spielen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>&amp;Join Another Arena…</source>
        <translation>Anderer Arena &amp;beitreten…</translation>
    </message>
    <message>
        <source>Show &amp;Lens Names, by Sending Addresses to Lens</source>
        <translation>&amp;Lens-Namen zeigen (sendet Adressen an Lens)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Make it my arena</source>
        <translation>Zu meiner Arena machen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Choose a profile…</source>
        <translation>Profil wählen…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten…</translation>
    </message>
    <message>
        <source>You are visiting the arena %1.</source>
        <translation>Sie besuchen die Arena %1.</translation>
    </message>
    <message>
        <source>Deploy a &amp;New Arena…</source>
        <translation>&amp;Neue Arena bereitstellen…</translation>
    </message>
    <message>
        <source>Use Lens&apos;s &amp;Test Network</source>
        <translation>&amp;Testnetz von Lens verwenden</translation>
    </message>
</context>
<context>
    <name>lifechain::ArrangementRow</name>
    <message>
        <source>The count whose arrangements are shown</source>
        <translation>Die Anzahl, deren Anordnungen gezeigt werden</translation>
    </message>
    <message>
        <source>%1: these neighbours, however they are turned or mirrored</source>
        <translation>%1: diese Nachbarn, beliebig gedreht oder gespiegelt</translation>
    </message>
</context>
<context>
    <name>lifechain::Autosave</name>
    <message>
        <source>Your work is not being saved automatically, so export it. %1</source>
        <translation>Ihre Arbeit wird nicht automatisch gespeichert; exportieren Sie sie. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>%1 wird wiederhergestellt</translation>
    </message>
    <message>
        <source>“%1” is back as it was before its run.</source>
        <translation>„%1“ ist wiederhergestellt, wie es vor dem Lauf war.</translation>
    </message>
    <message>
        <source>“%1” is back, without the start of its run.</source>
        <translation>„%1“ ist wiederhergestellt, aber ohne den Anfang des Laufs.</translation>
    </message>
    <message>
        <source>“%1” could not be recovered.</source>
        <translation>„%1“ ließ sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>The damaged copy is kept as “%1”.</source>
        <translation>Die beschädigte Kopie bleibt als „%1“ erhalten.</translation>
    </message>
    <message>
        <source>“%1” is back, without some of its edits.</source>
        <translation>„%1“ ist wiederhergestellt, aber einige Änderungen fehlen.</translation>
    </message>
    <message>
        <source>Edits that had been dropped were recovered too. Undo brings them back.</source>
        <translation>Auch verworfene Änderungen wurden wiederhergestellt. „Rückgängig“ holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>lifechain::BattleNotes</name>
    <message>
        <source>Faults and logs</source>
        <translation>Fehlzüge und Ausgaben</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
</context>
<context>
    <name>lifechain::Closing</name>
    <message>
        <source>Discard &amp;All (%1)</source>
        <translation>A&amp;lle verwerfen (%1)</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>“%1” has edits that will be lost if it is closed.</source>
        <translation>„%1“ hat Änderungen, die beim Schließen verloren gehen.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Edits that were dropped from later generations are in no file. Undo brings them back.</source>
        <translation>Verworfene Änderungen aus späteren Generationen stehen in keiner Datei. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>It was edited at a later generation than the one shown.</source>
        <translation>Es wurde in einer späteren Generation als der gezeigten bearbeitet.</translation>
    </message>
    <message>
        <source>&amp;Save the Last Edit</source>
        <translation>Letzte Änderung &amp;speichern</translation>
    </message>
    <message>
        <source>It was edited after it had run, and the start lacks those edits.</source>
        <translation>Es wurde nach dem Lauf bearbeitet, und dem Anfang fehlen diese Änderungen.</translation>
    </message>
    <message>
        <source>It has been run. You can save it as it was at the start, or as it is now.</source>
        <translation>Es ist gelaufen. Sie können es so speichern, wie es am Anfang war, oder so, wie es jetzt ist.</translation>
    </message>
    <message>
        <source>Save the S&amp;tart</source>
        <translation>&amp;Anfang speichern</translation>
    </message>
    <message>
        <source>&amp;Save This Generation</source>
        <translation>Diese Generation &amp;speichern</translation>
    </message>
</context>
<context>
    <name>lifechain::CodeEditor</name>
    <message>
        <source>The strategy&apos;s Solidity source</source>
        <translation>Solidity-Quelltext der Strategie</translation>
    </message>
    <message>
        <source>Tab indents, and Shift+Tab outdents. Esc leaves the editor.</source>
        <translation>Tab rückt ein, Umschalt+Tab rückt aus. Esc verlässt den Editor.</translation>
    </message>
</context>
<context>
    <name>lifechain::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>lifechain::CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>Befehl finden</translation>
    </message>
    <message>
        <source>Type a few letters, such as flip</source>
        <translation>Tippen Sie ein paar Buchstaben, etwa „spiegeln“</translation>
    </message>
</context>
<context>
    <name>lifechain::Comments</name>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Ihr Kommentar</translation>
    </message>
    <message>
        <source>Comment, on the chain…</source>
        <translation>Kommentar, on-chain…</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentieren</translation>
    </message>
    <message>
        <source>Comments are kept in an arena. There are none to show.</source>
        <translation>Kommentare liegen in einer Arena. Es sind keine anzuzeigen.</translation>
    </message>
</context>
<context>
    <name>lifechain::Comparison</name>
    <message>
        <source>%1, generation %2</source>
        <translation>%1, Generation %2</translation>
    </message>
</context>
<context>
    <name>lifechain::Confirmation</name>
    <message>
        <source>Real money</source>
        <translation>Echtes Geld</translation>
    </message>
    <message>
        <source>May be real money</source>
        <translation>Vielleicht echtes Geld</translation>
    </message>
    <message>
        <source>Play money</source>
        <translation>Spielgeld</translation>
    </message>
    <message>
        <source>Start a run?</source>
        <translation>Einen Lauf starten?</translation>
    </message>
    <message>
        <source>Send this transaction?</source>
        <translation>Diese Transaktion senden?</translation>
    </message>
    <message>
        <source>1 %1 is worth</source>
        <translation>Wert von 1 %1</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>in money</source>
        <translation>in Geld</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Gas for a step</source>
        <translation>Gas pro Schritt</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>%1 at %2 gwei</source>
        <translation>%1 zu %2 Gwei</translation>
    </message>
    <message>
        <source>Likely fee</source>
        <translation>Erwartete Gebühr</translation>
    </message>
    <message>
        <source>Likely fee, with the rollup&apos;s</source>
        <translation>Erwartete Gebühr, mit Rollup</translation>
    </message>
    <message>
        <source>Spent in earlier runs</source>
        <translation>In früheren Läufen ausgegeben</translation>
    </message>
    <message>
        <source>This run costs at most</source>
        <translation>Dieser Lauf kostet höchstens</translation>
    </message>
    <message>
        <source>Costs at most</source>
        <translation>Kostet höchstens</translation>
    </message>
    <message>
        <source>Budget for all runs of this world</source>
        <translation>Budget für alle Läufe dieser Welt</translation>
    </message>
    <message>
        <source>Wait while gas costs more than</source>
        <translation>Warten, solange Gas mehr kostet als</translation>
    </message>
    <message>
        <source>no ceiling</source>
        <translation>keine Obergrenze</translation>
    </message>
    <message>
        <source>gwei</source>
        <translation>Gwei</translation>
    </message>
    <message>
        <source>That does not cover another step.</source>
        <translation>Das reicht für keinen weiteren Schritt.</translation>
    </message>
    <message numerus="yes">
        <source>At the present price that is about %1 more step(s).</source>
        <translation>
            <numerusform>Beim jetzigen Preis ist das etwa %1 weiterer Schritt.</numerusform>
            <numerusform>Beim jetzigen Preis sind das etwa %1 weitere Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>This run costs up to about</source>
        <translation>Dieser Lauf kostet bis zu etwa</translation>
    </message>
    <message>
        <source>Costs up to about</source>
        <translation>Kostet bis zu etwa</translation>
    </message>
    <message>
        <source>Do not ask again on this network</source>
        <translation>In diesem Netzwerk nicht mehr fragen</translation>
    </message>
    <message>
        <source>Chain ▸ Confirm Each Transaction turns it on again.</source>
        <translation>Chain ▸ Jede Transaktion bestätigen schaltet es wieder ein.</translation>
    </message>
    <message>
        <source>Budget for all runs in the gallery</source>
        <translation>Budget für alle Läufe in der Galerie</translation>
    </message>
</context>
<context>
    <name>lifechain::ConnectForm</name>
    <message>
        <source>Kind of node</source>
        <translation>Art des Knotens</translation>
    </message>
    <message>
        <source>The node&apos;s URL</source>
        <translation>URL des Knotens</translation>
    </message>
    <message>
        <source>Infura network</source>
        <translation>Infura-Netzwerk</translation>
    </message>
    <message>
        <source>Infura API key</source>
        <translation>Infura-API-Schlüssel</translation>
    </message>
    <message>
        <source>API key (empty: the saved one)</source>
        <translation>API-Schlüssel (leer: gespeicherter)</translation>
    </message>
    <message>
        <source>Infura API key secret</source>
        <translation>Geheimnis des Infura-API-Schlüssels</translation>
    </message>
    <message>
        <source>Its secret, if it needs one</source>
        <translation>Sein Geheimnis, falls nötig</translation>
    </message>
    <message>
        <source>A node, by its URL</source>
        <translation>Ein Knoten, per URL</translation>
    </message>
    <message>
        <source>Infura</source>
        <translation>Infura</translation>
    </message>
    <message>
        <source>%1 (real money)</source>
        <translation>%1 (echtes Geld)</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Forget this node</source>
        <translation>Diesen Knoten vergessen</translation>
    </message>
    <message>
        <source>The node&apos;s name</source>
        <translation>Der Name des Knotens</translation>
    </message>
    <message>
        <source>A name for it (optional)</source>
        <translation>Ein Name dafür (optional)</translation>
    </message>
    <message>
        <source>Remembered nodes</source>
        <translation>Gespeicherte Knoten</translation>
    </message>
</context>
<context>
    <name>lifechain::CourseModel</name>
    <message>
        <source>Right. %1</source>
        <translation>Richtig. %1</translation>
    </message>
    <message>
        <source>Not quite. %1</source>
        <translation>Nicht ganz. %1</translation>
    </message>
</context>
<context>
    <name>lifechain::Discussion</name>
    <message>
        <source>On the chain</source>
        <translation>Auf der Chain</translation>
    </message>
    <message>
        <source>On Lens</source>
        <translation>Auf Lens</translation>
    </message>
    <message>
        <source>Nobody follows it yet.</source>
        <translation>Noch keine Follower.</translation>
    </message>
    <message>
        <source>Followers (%1): %2</source>
        <translation>Follower (%1): %2</translation>
    </message>
    <message>
        <source>Unfollow</source>
        <translation>Nicht mehr folgen</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>To read its comments, join an arena under Gallery ▸ Arenas.</source>
        <translation>Um die Kommentare zu lesen, treten Sie unter Galerie ▸ Arenen einer Arena bei.</translation>
    </message>
</context>
<context>
    <name>lifechain::DocumentTabs</name>
    <message>
        <source>Open patterns and worlds</source>
        <translation>Offene Muster und Welten</translation>
    </message>
</context>
<context>
    <name>lifechain::DuelGrid</name>
    <message>
        <source>The duel&apos;s board</source>
        <translation>Das Spielfeld des Duells</translation>
    </message>
</context>
<context>
    <name>lifechain::DuelTable</name>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Kreise</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>The strategy&apos;s chain is no longer connected.</source>
        <translation>Die Chain der Strategie ist nicht mehr verbunden.</translation>
    </message>
</context>
<context>
    <name>lifechain::EditorModel</name>
    <message>
        <source>Another Lifechain has a draft too. It is kept under “Start from…”.</source>
        <translation>Ein anderes Lifechain hat ebenfalls einen Entwurf. Er steht unter „Ausgehen von…“.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Installing solc %1…</source>
        <translation>solc %1 wird installiert…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>Your earlier draft is kept under “Start from…”.</source>
        <translation>Ihr früherer Entwurf steht unter „Ausgehen von…“.</translation>
    </message>
    <message>
        <source>Installing Anvil %1…</source>
        <translation>Anvil %1 wird installiert…</translation>
    </message>
    <message>
        <source>Sparring…</source>
        <translation>Sparring läuft…</translation>
    </message>
</context>
<context>
    <name>lifechain::EndowSheet</name>
    <message>
        <source>Endow this world</source>
        <translation>Für diese Welt stiften</translation>
    </message>
    <message>
        <source>A fund pays whoever steps the world, so that it goes on without you.</source>
        <translation>Ein Fonds bezahlt jeden, der einen Schritt ausführt, damit die Welt ohne Sie weiterläuft.</translation>
    </message>
    <message>
        <source>Add to the fund</source>
        <translation>In den Fonds einzahlen</translation>
    </message>
    <message>
        <source>A step earns</source>
        <translation>Ein Schritt bringt</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>At most once in</source>
        <translation>Höchstens einmal in</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>A step costs about %1 %2 just now.</source>
        <translation>Ein Schritt kostet derzeit etwa %1 %2.</translation>
    </message>
    <message>
        <source>The reward does not cover that, so no stranger gains by stepping it.</source>
        <translation>Die Belohnung deckt das nicht, daher lohnt sich ein Schritt für Fremde nicht.</translation>
    </message>
    <message>
        <source>Pay twice the cost: %1 %2</source>
        <translation>Das Doppelte der Kosten zahlen: %1 %2</translation>
    </message>
    <message>
        <source>The account holds only %1 %2.</source>
        <translation>Das Konto enthält nur %1 %2.</translation>
    </message>
</context>
<context>
    <name>lifechain::EvolutionModel</name>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
</context>
<context>
    <name>lifechain::EvolutionView</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Export shares…</source>
        <translation>Anteile exportieren…</translation>
    </message>
    <message>
        <source>Ecological model</source>
        <translation>Ökologisches Modell</translation>
    </message>
    <message>
        <source>Moran process</source>
        <translation>Moran-Prozess</translation>
    </message>
    <message>
        <source>Playing each strategy against itself, and breeding them…</source>
        <translation>Jede Strategie spielt gegen sich selbst, dann vermehren sie sich…</translation>
    </message>
    <message>
        <source>Each strategy starts with %1 members. One chosen by its score replaces one chosen blindly.</source>
        <translation>Jede Strategie beginnt mit %1 Mitgliedern. Ein nach Punkten gewähltes ersetzt ein blind gewähltes.</translation>
    </message>
    <message>
        <source>Each strategy&apos;s share grows with what it scores against the whole population.</source>
        <translation>Der Anteil jeder Strategie wächst mit ihren Punkten gegen die ganze Population.</translation>
    </message>
    <message>
        <source>Export Shares</source>
        <translation>Anteile exportieren</translation>
    </message>
    <message>
        <source>Each generation&apos;s shares (*.csv)</source>
        <translation>Anteile jeder Generation (*.csv)</translation>
    </message>
</context>
<context>
    <name>lifechain::FileActions</name>
    <message>
        <source>New in &amp;Dimensions</source>
        <translation>Neu in &amp;Dimensionen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;%1D: %2</source>
        <translation>&amp;%1D: %2</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a pattern first.</source>
        <translation>Die Zwischenablage enthält keinen Text. Kopieren Sie zuerst ein Muster.</translation>
    </message>
    <message>
        <source>That is a link, not a pattern. Save the file first, or copy its text.</source>
        <translation>Das ist ein Link, kein Muster. Speichern Sie erst die Datei oder kopieren Sie ihren Text.</translation>
    </message>
    <message>
        <source>Open Pattern</source>
        <translation>Muster öffnen</translation>
    </message>
    <message>
        <source>Patterns (%1);;All files (*)</source>
        <translation>Muster (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open from This &amp;Zip</source>
        <translation>A&amp;us diesem Zip öffnen</translation>
    </message>
    <message>
        <source>Install Rule</source>
        <translation>Regel installieren</translation>
    </message>
    <message>
        <source>You have another rule called “%1”. Replace it with this one?</source>
        <translation>Sie haben eine andere Regel namens „%1“. Durch diese ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>lifechain::FindBar</name>
    <message>
        <source>Find in the source</source>
        <translation>Im Quelltext suchen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>lifechain::FullScreen</name>
    <message>
        <source>Esc leaves the full screen.</source>
        <translation>Esc beendet das Vollbild.</translation>
    </message>
</context>
<context>
    <name>lifechain::GalleryDocument</name>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
</context>
<context>
    <name>lifechain::GalleryModel</name>
    <message>
        <source>List %1</source>
        <translation>%1 eintragen</translation>
    </message>
    <message>
        <source>List the arena %1 in the gallery.</source>
        <translation>Die Arena %1 in die Galerie eintragen.</translation>
    </message>
</context>
<context>
    <name>lifechain::GalleryRows</name>
    <message>
        <source>Generation %1</source>
        <translation>Generation %1</translation>
    </message>
    <message>
        <source>No fund</source>
        <translation>Kein Fonds</translation>
    </message>
    <message>
        <source>%1 %2, locked</source>
        <translation>%1 %2, gesperrt</translation>
    </message>
    <message>
        <source>%1 %2, not locked</source>
        <translation>%1 %2, nicht gesperrt</translation>
    </message>
    <message>
        <source>A step earns nothing</source>
        <translation>Ein Schritt bringt nichts</translation>
    </message>
    <message>
        <source>Pays more than it costs</source>
        <translation>Bringt mehr als er kostet</translation>
    </message>
    <message>
        <source>Pays less than it costs</source>
        <translation>Bringt weniger als er kostet</translation>
    </message>
    <message>
        <source>A step earns %1 %2 once in %3 s, and costs about %4 %2.</source>
        <translation>Ein Schritt bringt einmal in %3 s %1 %2 und kostet etwa %4 %2.</translation>
    </message>
</context>
<context>
    <name>lifechain::GalleryRun</name>
    <message>
        <source>The run has ended: its budget cannot cover another step. Start again to raise it.</source>
        <translation>Der Lauf ist beendet: Sein Budget reicht für keinen weiteren Schritt. Starten Sie erneut, um es zu erhöhen.</translation>
    </message>
    <message>
        <source>Keep the gallery</source>
        <translation>Galerie am Laufen halten</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Step every listed world whose reward is more than the step costs, until you stop it or its budget is spent. The figures are for a 32×32 world.</source>
        <translation>In jeder eingetragenen Welt Schritte ausführen, deren Belohnung die Kosten übersteigt, bis Sie anhalten oder das Budget aufgebraucht ist. Die Zahlen gelten für eine 32×32-Welt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s) earned %2 %3 and cost %4 %3.</source>
        <translation>
            <numerusform>%1 Schritt brachte %2 %3 und kostete %4 %3.</numerusform>
            <numerusform>%1 Schritte brachten %2 %3 und kosteten %4 %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::GalleryView</name>
    <message>
        <source>Read the gallery again</source>
        <translation>Galerie neu lesen</translation>
    </message>
    <message>
        <source>Start local devnet</source>
        <translation>Lokales Devnet starten</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Search the gallery</source>
        <translation>Galerie durchsuchen</translation>
    </message>
    <message>
        <source>Name, rule or address</source>
        <translation>Name, Regel oder Adresse</translation>
    </message>
    <message>
        <source>Only those that pay</source>
        <translation>Nur lohnende</translation>
    </message>
    <message>
        <source>Which worlds come first</source>
        <translation>Welche Welten zuerst kommen</translation>
    </message>
    <message>
        <source>Largest fund</source>
        <translation>Größter Fonds</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Neueste</translation>
    </message>
    <message>
        <source>Latest change</source>
        <translation>Zuletzt geändert</translation>
    </message>
    <message>
        <source>Most generations</source>
        <translation>Meiste Generationen</translation>
    </message>
    <message>
        <source>Listed worlds</source>
        <translation>Eingetragene Welten</translation>
    </message>
    <message numerus="yes">
        <source>Join %1, with %2 challenge(s)</source>
        <translation>
            <numerusform>%1 beitreten, mit %2 Wettbewerb</numerusform>
            <numerusform>%1 beitreten, mit %2 Wettbewerben</numerusform>
        </translation>
    </message>
    <message>
        <source>List My Arena, %1</source>
        <translation>Meine Arena %1 eintragen</translation>
    </message>
    <message numerus="yes">
        <source>%1 world(s)</source>
        <translation>
            <numerusform>%1 Welt</numerusform>
            <numerusform>%1 Welten</numerusform>
        </translation>
    </message>
    <message>
        <source>The gallery shows the worlds that people have named on a chain. Connect to one in the wallet, or start your own.</source>
        <translation>Die Galerie zeigt die Welten, denen auf einer Chain jemand einen Namen gegeben hat. Verbinden Sie sich in der Wallet mit einer Chain oder starten Sie Ihre eigene.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>Reading the chain…</source>
        <translation>Die Chain wird gelesen…</translation>
    </message>
    <message>
        <source>No listed world matches.</source>
        <translation>Keine eingetragene Welt passt.</translation>
    </message>
    <message>
        <source>No world is listed on this chain yet. Give one of yours a name, and it appears here for everyone.</source>
        <translation>Auf dieser Chain ist noch keine Welt eingetragen. Geben Sie einer Ihrer Welten einen Namen, und sie erscheint hier für alle.</translation>
    </message>
    <message>
        <source>Arenas (%1)</source>
        <translation>Arenen (%1)</translation>
    </message>
    <message>
        <source>Stop keeping</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Keep all that pay</source>
        <translation>Alle lohnenden betreiben</translation>
    </message>
    <message>
        <source>Step every listed world whose reward is more than the step costs.</source>
        <translation>In jeder eingetragenen Welt Schritte ausführen, deren Belohnung die Kosten übersteigt.</translation>
    </message>
</context>
<context>
    <name>lifechain::GridDocument</name>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translation>Zufällig füllen</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Vorspulen</translation>
    </message>
</context>
<context>
    <name>lifechain::GridEditor</name>
    <message>
        <source>Width in cells</source>
        <translation>Breite in Zellen</translation>
    </message>
    <message>
        <source>Height in cells</source>
        <translation>Höhe in Zellen</translation>
    </message>
    <message>
        <source>The pair of edges that is twisted or shifted</source>
        <translation>Das verdrehte oder versetzte Randpaar</translation>
    </message>
    <message>
        <source>Shift in cells</source>
        <translation>Versatz in Zellen</translation>
    </message>
    <message>
        <source>Unbounded plane</source>
        <translation>Unbegrenzte Ebene</translation>
    </message>
    <message>
        <source>Bounded plane</source>
        <translation>Begrenzte Ebene</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Klein bottle</source>
        <translation>Kleinsche Flasche</translation>
    </message>
    <message>
        <source>Cross-surface</source>
        <translation>Kreuzhaube</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>top, bottom</source>
        <translation>oben, unten</translation>
    </message>
    <message>
        <source>left, right</source>
        <translation>links, rechts</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>endlos</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Verdreht</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>by</source>
        <translation>um</translation>
    </message>
</context>
<context>
    <name>lifechain::GridOptions</name>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
</context>
<context>
    <name>lifechain::GridView</name>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Zoom in to explain</source>
        <translation>Zum Erklären vergrößern</translation>
    </message>
    <message>
        <source>The cells are too small to point at.</source>
        <translation>Die Zellen sind zu klein, um auf sie zu zeigen.</translation>
    </message>
    <message>
        <source>Zoom in to draw: each pixel now covers several cells.</source>
        <translation>Zum Zeichnen vergrößern: Jedes Pixel deckt jetzt mehrere Zellen ab.</translation>
    </message>
    <message>
        <source>Arrow keys pan. Shift with an arrow key moves to a cell, and Shift+D toggles it. F6 leaves the grid.</source>
        <translation>Die Pfeiltasten verschieben die Ansicht. Umschalt mit einer Pfeiltaste geht zu einer Zelle, und Umschalt+D schaltet sie um. F6 verlässt das Gitter.</translation>
    </message>
    <message>
        <source>Click to draw</source>
        <translation>Zum Zeichnen klicken</translation>
    </message>
</context>
<context>
    <name>lifechain::HandoutJobs</name>
    <message>
        <source>Copying the picture</source>
        <translation>Das Bild wird kopiert</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Als „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Wird gedruckt</translation>
    </message>
    <message>
        <source>The page has gone to the printer.</source>
        <translation>Die Seite wurde an den Drucker gesendet.</translation>
    </message>
</context>
<context>
    <name>lifechain::HandoutSheet</name>
    <message>
        <source>Show</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Generations apart</source>
        <translation>Abstand in Generationen</translation>
    </message>
    <message>
        <source>Paper colours: black on white</source>
        <translation>Papierfarben: Schwarz auf Weiß</translation>
    </message>
    <message>
        <source>Mark births and deaths</source>
        <translation>Geburten und Tode markieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>A4, landscape</source>
        <translation>A4, quer</translation>
    </message>
    <message>
        <source>A4, portrait</source>
        <translation>A4, hoch</translation>
    </message>
    <message>
        <source>Letter, landscape</source>
        <translation>Letter, quer</translation>
    </message>
    <message>
        <source>Letter, portrait</source>
        <translation>Letter, hoch</translation>
    </message>
    <message>
        <source>Drawing the preview…</source>
        <translation>Die Vorschau wird gezeichnet…</translation>
    </message>
    <message>
        <source>Marks need larger cells, on the plane, under a rule of range 1.</source>
        <translation>Markierungen brauchen größere Zellen, die Ebene und eine Regel der Reichweite 1.</translation>
    </message>
</context>
<context>
    <name>lifechain::HeatLegend</name>
    <message>
        <source>The heat map&apos;s legend</source>
        <translation>Legende der Heatmap</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>It had faults</source>
        <translation>Mit Fehlzügen</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
</context>
<context>
    <name>lifechain::HeatMap</name>
    <message>
        <source>Heat map of the scores of each pair</source>
        <translation>Heatmap der Punkte jeder Paarung</translation>
    </message>
    <message>
        <source>What each row scored against each column. Pick a square to see the battle.</source>
        <translation>Die Punkte jeder Zeile gegen jede Spalte. Ein Klick auf ein Feld zeigt die Partie.</translation>
    </message>
    <message>
        <source>%1 and %2 have not played yet.</source>
        <translation>%1 und %2 haben noch nicht gespielt.</translation>
    </message>
    <message>
        <source>The map fills in as strategies play each other.</source>
        <translation>Die Karte füllt sich, wenn Strategien gegeneinander spielen.</translation>
    </message>
</context>
<context>
    <name>lifechain::HeldPaste</name>
    <message>
        <source>The paste is still being advanced. Esc drops it.</source>
        <translation>Die Einfügung wird noch vorgespult. Esc verwirft sie.</translation>
    </message>
</context>
<context>
    <name>lifechain::LastLaunch</name>
    <message>
        <source>Connect to %1 again to bring back its worlds and transactions.</source>
        <translation>Verbinden Sie sich wieder mit %1, um die Welten und Transaktionen dort zurückzuholen.</translation>
    </message>
</context>
<context>
    <name>lifechain::LearnPanel</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>‹ Contents</source>
        <translation>‹ Inhalt</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page of the course</source>
        <translation>Seite des Kurses</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lektion %1 von %2</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>Übung %1 von %2</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>lifechain::LensModel</name>
    <message>
        <source>The arena works without its names.</source>
        <translation>Die Arena funktioniert auch ohne diese Namen.</translation>
    </message>
</context>
<context>
    <name>lifechain::LensPane</name>
    <message>
        <source>Posts about this on Lens, a social network, and their replies. Lens is not contacted until you ask.</source>
        <translation>Beiträge dazu im sozialen Netzwerk Lens und die Antworten darauf. Lens wird erst kontaktiert, wenn Sie es wünschen.</translation>
    </message>
    <message>
        <source>Posts on Lens</source>
        <translation>Beiträge auf Lens</translation>
    </message>
    <message>
        <source>Nobody has posted this yet.</source>
        <translation>Das hat noch niemand gepostet.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>Post…</source>
        <translation>Posten…</translation>
    </message>
    <message>
        <source>Reading Lens…</source>
        <translation>Lens wird gelesen…</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Neu lesen</translation>
    </message>
    <message>
        <source>Read Lens</source>
        <translation>Lens lesen</translation>
    </message>
</context>
<context>
    <name>lifechain::LensPoster</name>
    <message>
        <source>Wait for Lens to answer the last request.</source>
        <translation>Warten Sie, bis Lens die letzte Anfrage beantwortet hat.</translation>
    </message>
    <message>
        <source>Asking Lens…</source>
        <translation>Anfrage an Lens…</translation>
    </message>
    <message>
        <source>Logging in to Lens…</source>
        <translation>Anmeldung bei Lens…</translation>
    </message>
    <message>
        <source>Posting…</source>
        <translation>Wird gepostet…</translation>
    </message>
    <message>
        <source>Post to Lens</source>
        <translation>Auf Lens posten</translation>
    </message>
    <message>
        <source>Lens does not sponsor this post. Pay its fee on Lens Chain.</source>
        <translation>Lens übernimmt die Gebühr für diesen Beitrag nicht. Zahlen Sie sie auf Lens Chain.</translation>
    </message>
    <message>
        <source>Waiting for Lens to show it…</source>
        <translation>Warten, bis Lens ihn zeigt…</translation>
    </message>
    <message>
        <source>It is posted on Lens.</source>
        <translation>Der Beitrag steht auf Lens.</translation>
    </message>
</context>
<context>
    <name>lifechain::LessonStage</name>
    <message>
        <source>Learn: %1</source>
        <translation>Lernen: %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>For the marked cell, the rules say “%1”.</source>
        <translation>Für die markierte Zelle sagen die Regeln: „%1“.</translation>
    </message>
    <message>
        <source>The marked cell has been added.</source>
        <translation>Die markierte Zelle wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>The marked cell has been removed.</source>
        <translation>Die markierte Zelle wurde entfernt.</translation>
    </message>
    <message>
        <source>One by One</source>
        <translation>Eine nach der anderen</translation>
    </message>
    <message>
        <source>This is not Life: the cells took turns.</source>
        <translation>Das ist nicht Life: Die Zellen kamen nacheinander dran.</translation>
    </message>
    <message>
        <source>The exercise&apos;s tab had been closed, so here it is again.</source>
        <translation>Der Tab der Übung war geschlossen; hier ist er wieder.</translation>
    </message>
    <message>
        <source>Checking your answer</source>
        <translation>Ihre Antwort wird geprüft</translation>
    </message>
</context>
<context>
    <name>lifechain::LibraryFolders</name>
    <message>
        <source>Golly&apos;s collection</source>
        <translation>Gollys Sammlung</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>„%1“ ist kein Ordner.</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>%1 wird eingelesen</translation>
    </message>
</context>
<context>
    <name>lifechain::LibraryList</name>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Enter opens a pattern, and Shift+Enter stamps it on the grid.</source>
        <translation>Eingabe öffnet ein Muster, Umschalt+Eingabe stempelt es auf das Gitter.</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Open in a &amp;New Tab</source>
        <translation>In &amp;neuem Tab öffnen</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Strg+Klick</translation>
    </message>
    <message>
        <source>&amp;Stamp</source>
        <translation>&amp;Stempeln</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Umschalt+Eingabe</translation>
    </message>
</context>
<context>
    <name>lifechain::LibraryOpener</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
</context>
<context>
    <name>lifechain::LibraryPanel</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Search the library</source>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Search by name, finder or period</source>
        <translation>Name, Entdecker oder Periode</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
    <message>
        <source>Group or folder</source>
        <translation>Gruppe oder Ordner</translation>
    </message>
    <message>
        <source>Scatter random shapes on the grid</source>
        <translation>Zufällige Formen auf das Gitter streuen</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Your own folders</source>
        <translation>Ihre eigenen Ordner</translation>
    </message>
    <message>
        <source>&amp;Add a Folder…</source>
        <translation>Ordner &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Remove This Folder from the Library</source>
        <translation>Diesen Ordner aus der Bibliothek &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;List the Folders Again</source>
        <translation>Ordner &amp;neu einlesen</translation>
    </message>
    <message>
        <source>Look in the whole library</source>
        <translation>In der ganzen Bibliothek suchen</translation>
    </message>
    <message>
        <source>New to Life? Take the course</source>
        <translation>Neu bei Life? Zum Kurs</translation>
    </message>
    <message>
        <source>Click a pattern to open it, or drag it onto the grid.</source>
        <translation>Ein Klick öffnet ein Muster; Sie können es auch auf das Gitter ziehen.</translation>
    </message>
    <message>
        <source>Open in a new tab</source>
        <translation>In neuem Tab</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempeln</translation>
    </message>
    <message>
        <source>Hold it under the pointer, to put it down on the grid (Shift+Enter)</source>
        <translation>Am Zeiger halten, um es auf dem Gitter abzusetzen (Umschalt+Eingabe)</translation>
    </message>
    <message>
        <source>Add a Folder of Patterns</source>
        <translation>Ordner mit Mustern hinzufügen</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>Alle Muster</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Looking for patterns…</source>
        <translation>Muster werden gesucht…</translation>
    </message>
    <message>
        <source>This folder is missing or cannot be read.</source>
        <translation>Dieser Ordner fehlt oder ist nicht lesbar.</translation>
    </message>
    <message>
        <source>This folder has no pattern files yet. Export a pattern into it, and it appears here.</source>
        <translation>Dieser Ordner enthält noch keine Musterdateien. Exportieren Sie ein Muster dorthin, und es erscheint hier.</translation>
    </message>
    <message>
        <source>No pattern here matches “%1”.</source>
        <translation>Hier passt kein Muster zu „%1“.</translation>
    </message>
</context>
<context>
    <name>lifechain::LibraryRows</name>
    <message>
        <source>Start here</source>
        <translation>Für den Anfang</translation>
    </message>
    <message>
        <source>listing…</source>
        <translation>wird eingelesen…</translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation>die ersten %1</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
</context>
<context>
    <name>lifechain::LinkOpener</name>
    <message>
        <source>That link is for %1. It opens once you connect there.</source>
        <translation>Dieser Link gilt für %1. Er öffnet sich, sobald Sie sich dorthin verbinden.</translation>
    </message>
</context>
<context>
    <name>lifechain::MainToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
</context>
<context>
    <name>lifechain::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Chain</source>
        <translation>&amp;Chain</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>A&amp;nalysis</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Lifechain did not close properly. These tabs had unsaved work:</source>
        <translation>Lifechain wurde nicht ordnungsgemäß beendet. Diese Tabs enthielten ungespeicherte Arbeit:</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>&amp;Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>The account %1 is not backed up, and its recovery phrase is not kept once you quit. If the keychain is lost, so are its coins. Write the phrase down, or export a keystore.</source>
        <translation>Das Konto %1 ist nicht gesichert, und seine Wiederherstellungsphrase geht beim Beenden verloren. Geht der Schlüsselbund verloren, sind es auch seine Coins. Schreiben Sie die Phrase auf oder exportieren Sie einen Keystore.</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Trotzdem beenden</translation>
    </message>
    <message>
        <source>Li&amp;brary</source>
        <translation>&amp;Bibliothek</translation>
    </message>
    <message>
        <source>Lea&amp;rn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>The strategy in the arena&apos;s editor cannot be kept, because the settings cannot be saved. Use “Save as…” there.</source>
        <translation>Die Strategie im Editor der Arena geht verloren, weil sich die Einstellungen nicht speichern lassen. Wählen Sie dort „Speichern unter…“.</translation>
    </message>
    <message>
        <source>Before You Quit</source>
        <translation>Vor dem Beenden</translation>
    </message>
    <message>
        <source>&amp;Scripts</source>
        <translation>&amp;Skripte</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>Ba&amp;uen</translation>
    </message>
    <message>
        <source>&amp;Tabs</source>
        <translation>&amp;Tabs</translation>
    </message>
    <message>
        <source>The account %1 is not backed up. If the keychain is lost, so are its coins. Export a keystore.</source>
        <translation>Das Konto %1 ist nicht gesichert. Geht der Schlüsselbund verloren, ist auch sein Guthaben verloren. Exportieren Sie einen Keystore.</translation>
    </message>
    <message>
        <source>The finds of the rule search are not kept once you quit. Use “Save…” there.</source>
        <translation>Die Funde der Regelsuche gehen beim Beenden verloren. Verwenden Sie dort „Speichern…“.</translation>
    </message>
</context>
<context>
    <name>lifechain::MoveTape</name>
    <message>
        <source>Both players&apos; moves</source>
        <translation>Die Züge beider Seiten</translation>
    </message>
    <message>
        <source>Cooperates</source>
        <translation>Kooperiert</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>Verrät</translation>
    </message>
    <message>
        <source>Fault, counted as defecting</source>
        <translation>Fehlzug, zählt als Verrat</translation>
    </message>
</context>
<context>
    <name>lifechain::NamedRuleList</name>
    <message>
        <source>Named rules</source>
        <translation>Benannte Regeln</translation>
    </message>
</context>
<context>
    <name>lifechain::NetworkModel</name>
    <message>
        <source>Another Lifechain is running the devnet, so this one has joined it. It stops when that one stops it.</source>
        <translation>Das Devnet läuft bereits in einem anderen Lifechain und wird hier mitbenutzt. Wird es dort beendet, endet es auch hier.</translation>
    </message>
    <message>
        <source>The API key was not saved.</source>
        <translation>Der API-Schlüssel wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>Zahlung an %1</translation>
    </message>
    <message>
        <source>Send %1 to %2.</source>
        <translation>%1 an %2 senden.</translation>
    </message>
    <message>
        <source>The other Lifechain has stopped the devnet. Start it here to go on.</source>
        <translation>Das andere Lifechain hat das Devnet beendet. Starten Sie es hier, um fortzufahren.</translation>
    </message>
    <message>
        <source>The node was not remembered.</source>
        <translation>Der Knoten wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>lifechain::NetworkSection</name>
    <message>
        <source>Waiting for the network</source>
        <translation>Warten auf das Netzwerk</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Start local devnet</source>
        <translation>Lokales Devnet starten</translation>
    </message>
    <message>
        <source>Let it run for ever</source>
        <translation>Für immer laufen lassen</translation>
    </message>
    <message>
        <source>Put a pattern in an Ethereum contract, where anyone can step it. Try it on a private chain on this computer, with play money.</source>
        <translation>Legen Sie ein Muster in einen Ethereum-Contract, wo jeder es weiterschalten kann. Probieren Sie es mit Spielgeld auf einer privaten Chain auf diesem Computer.</translation>
    </message>
    <message>
        <source>Connect to a node or Infura…</source>
        <translation>Mit Knoten oder Infura verbinden…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Starting the devnet…</source>
        <translation>Devnet wird gestartet…</translation>
    </message>
    <message>
        <source>Stopping the devnet…</source>
        <translation>Devnet wird beendet…</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>Stop devnet</source>
        <translation>Devnet beenden</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>The program that runs the devnet</source>
        <translation>Das Programm, das das Devnet betreibt</translation>
    </message>
    <message>
        <source>Anvil is many times faster. Each keeps a chain of its own.</source>
        <translation>Anvil ist um ein Vielfaches schneller. Jedes führt eine eigene Chain.</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft auf</translation>
    </message>
    <message>
        <source>Install %1 %2 with npm</source>
        <translation>%1 %2 mit npm installieren</translation>
    </message>
    <message>
        <source>Installing %1. This can take a minute…</source>
        <translation>%1 wird installiert. Das kann eine Minute dauern…</translation>
    </message>
</context>
<context>
    <name>lifechain::NoticeView</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>lifechain::OutcomePreview</name>
    <message numerus="yes">
        <source>Vanishes after %1 generation(s)</source>
        <translation>
            <numerusform>Verschwindet nach %1 Generation</numerusform>
            <numerusform>Verschwindet nach %1 Generationen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Settles after %1 generation(s)</source>
        <translation>
            <numerusform>Kommt nach %1 Generation zur Ruhe</numerusform>
            <numerusform>Kommt nach %1 Generationen zur Ruhe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %1 generation(s)</source>
        <translation>
            <numerusform>Nach %1 Generation</numerusform>
            <numerusform>Nach %1 Generationen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s)</source>
        <translation>
            <numerusform>%1 Zelle</numerusform>
            <numerusform>%1 Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>spaceships escape</source>
        <translation>Raumschiffe entkommen</translation>
    </message>
    <message>
        <source>keeps growing</source>
        <translation>wächst weiter</translation>
    </message>
    <message>
        <source>nothing escapes</source>
        <translation>nichts entkommt</translation>
    </message>
</context>
<context>
    <name>lifechain::Overview</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>lifechain::PageExport</name>
    <message>
        <source>Open a world, a challenge or a battle to export it as a web page.</source>
        <translation>Öffnen Sie eine Welt, einen Wettbewerb oder eine Partie, um sie als Webseite zu exportieren.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Als „%1“ gespeichert.</translation>
    </message>
</context>
<context>
    <name>lifechain::PageHeader</name>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
</context>
<context>
    <name>lifechain::PasteBar</name>
    <message>
        <source>Click to paste</source>
        <translation>Zum Einfügen klicken</translation>
    </message>
    <message>
        <source>%1 (M for the next mode)</source>
        <translation>%1 (M für den nächsten Modus)</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Oder</translation>
    </message>
    <message>
        <source>Add its live cells</source>
        <translation>Seine lebenden Zellen hinzufügen</translation>
    </message>
    <message>
        <source>Xor</source>
        <translation>Xor</translation>
    </message>
    <message>
        <source>Toggle the cells under its live ones</source>
        <translation>Die Zellen unter seinen lebenden umschalten</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace everything in its frame</source>
        <translation>Alles in seinem Rahmen ersetzen</translation>
    </message>
    <message>
        <source>Flip left and right (X)</source>
        <translation>Links und rechts spiegeln (X)</translation>
    </message>
    <message>
        <source>Flip top and bottom (Y)</source>
        <translation>Oben und unten spiegeln (Y)</translation>
    </message>
    <message>
        <source>Turn anticlockwise (&lt;)</source>
        <translation>Gegen den Uhrzeigersinn drehen (&lt;)</translation>
    </message>
    <message>
        <source>Turn clockwise (&gt;)</source>
        <translation>Im Uhrzeigersinn drehen (&gt;)</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Abbrechen (Esc)</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Und</translation>
    </message>
    <message>
        <source>In its frame, keep only the cells that it has too</source>
        <translation>In ihrem Rahmen nur die Zellen behalten, die sie auch hat</translation>
    </message>
    <message>
        <source>Rewind it (Ctrl+Backspace)</source>
        <translation>Zurückspulen (Strg+Rücktaste)</translation>
    </message>
    <message>
        <source>Advance it (Ctrl+Space)</source>
        <translation>Vorspulen (Strg+Leertaste)</translation>
    </message>
</context>
<context>
    <name>lifechain::PatternDocument</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Edit Details</source>
        <translation>Details bearbeiten</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Gliders</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>%1 Undo brings them back.</source>
        <translation>%1 „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Drop Edits</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>History On</source>
        <translation>History ein</translation>
    </message>
    <message>
        <source>History Off</source>
        <translation>History aus</translation>
    </message>
    <message>
        <source>A script is working on this tab. Esc stops it.</source>
        <translation>Ein Skript arbeitet an diesem Tab. Esc stoppt es.</translation>
    </message>
    <message>
        <source>This generation was saved. The edits at later generations are not in the file, and are still unsaved.</source>
        <translation>Diese Generation wurde gespeichert. Die Änderungen in späteren Generationen stehen nicht in der Datei und sind weiter ungespeichert.</translation>
    </message>
    <message>
        <source>Set Generation</source>
        <translation>Generation festlegen</translation>
    </message>
</context>
<context>
    <name>lifechain::PatternExchange</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Reading the pattern</source>
        <translation>Muster wird gelesen</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Writing RLE</source>
        <translation>RLE wird geschrieben</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>The post is in place, with its own view and labels.</source>
        <translation>Der Beitrag ist eingefügt, mit seiner eigenen Ansicht und Beschriftung.</translation>
    </message>
</context>
<context>
    <name>lifechain::PatternSaver</name>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Exported %1, at generation %2.</source>
        <translation>%1 wurde bei Generation %2 exportiert.</translation>
    </message>
    <message>
        <source>Saved %1, at generation %2.</source>
        <translation>%1 wurde bei Generation %2 gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1, at generation %2: the start of the run.</source>
        <translation>%1 wurde bei Generation %2 gespeichert, dem Anfang des Laufs.</translation>
    </message>
    <message>
        <source>Edits that were dropped from later generations are in no file. Undo brings them back.</source>
        <translation>Verworfene Änderungen aus späteren Generationen stehen in keiner Datei. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>The selection has not been put down, and hides cells that the file would lack: %1. Move it clear to keep them.</source>
        <translation>Die Auswahl ist noch nicht abgelegt und verbirgt Zellen, die der Datei fehlen würden: %1. Verschieben Sie sie an eine freie Stelle, um diese zu behalten.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
</context>
<context>
    <name>lifechain::PeriodMap</name>
    <message>
        <source>Periods of the cells</source>
        <translation>Perioden der Zellen</translation>
    </message>
    <message numerus="yes">
        <source>Period %1: %2 cell(s)</source>
        <translation>
            <numerusform>Periode %1: %2 Zelle</numerusform>
            <numerusform>Periode %1: %2 Zellen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::PhraseCard</name>
    <message>
        <source>Show phrase</source>
        <translation>Phrase zeigen</translation>
    </message>
    <message>
        <source>Not backed up</source>
        <translation>Nicht gesichert</translation>
    </message>
    <message>
        <source>Its phrase can no longer be shown. Export a keystore from the account&apos;s menu.</source>
        <translation>Die Phrase lässt sich nicht mehr anzeigen. Exportieren Sie im Menü des Kontos einen Keystore.</translation>
    </message>
    <message>
        <source>Write these words down. Whoever has them has the account, and they are stored nowhere.</source>
        <translation>Schreiben Sie diese Wörter auf. Wer sie hat, hat das Konto, und sie werden nirgends gespeichert.</translation>
    </message>
    <message>
        <source>I have written them down</source>
        <translation>Ich habe sie aufgeschrieben</translation>
    </message>
</context>
<context>
    <name>lifechain::PictureActions</name>
    <message>
        <source>Show</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>The whole pattern</source>
        <translation>Das ganze Muster</translation>
    </message>
    <message>
        <source>What is in view</source>
        <translation>Was sichtbar ist</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellgröße</translation>
    </message>
    <message>
        <source>To suit the pattern</source>
        <translation>Passend zum Muster</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>This generation, in the colours of the grid.</source>
        <translation>Diese Generation, in den Farben des Gitters.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export Animation</source>
        <translation>Animation exportieren</translation>
    </message>
    <message>
        <source>A GIF of the generations that follow this one. One period makes a smooth loop.</source>
        <translation>Ein GIF der Generationen, die auf diese folgen. Eine Periode ergibt eine nahtlose Schleife.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>gen</source>
        <translation>Gen.</translation>
    </message>
    <message>
        <source>A frame for every</source>
        <translation>Ein Bild alle</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>pro Sekunde</translation>
    </message>
    <message>
        <source>Export Population</source>
        <translation>Population exportieren</translation>
    </message>
    <message>
        <source>A CSV table for a spreadsheet, from generation %1 on.</source>
        <translation>Eine CSV-Tabelle für die Tabellenkalkulation, ab Generation %1.</translation>
    </message>
    <message>
        <source>A row for every</source>
        <translation>Eine Zeile alle</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF exportieren</translation>
    </message>
    <message>
        <source>Copy Picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
</context>
<context>
    <name>lifechain::PlaceActions</name>
    <message>
        <source>Bookmar&amp;ks</source>
        <translation>Le&amp;sezeichen</translation>
    </message>
    <message>
        <source>Go to a Place</source>
        <translation>Zu einem Ort gehen</translation>
    </message>
    <message>
        <source>x, y</source>
        <translation>x, y</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Add a Bookmark</source>
        <translation>Lesezeichen hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>x %1   y %2</source>
        <translation>x %1   y %2</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>This pattern has no bookmarks yet.</source>
        <translation>Dieses Muster hat noch keine Lesezeichen.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>lifechain::PopulationGraph</name>
    <message>
        <source>Population over time</source>
        <translation>Population im Zeitverlauf</translation>
    </message>
    <message>
        <source>The arrow keys go back and forth, Home to the start and End to the present.</source>
        <translation>Die Pfeiltasten gehen vor und zurück, Pos1 zum Anfang und Ende zur Gegenwart.</translation>
    </message>
</context>
<context>
    <name>lifechain::Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Bring back the tabs and the local chain</source>
        <translation>Tabs und lokale Chain wiederherstellen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Memory for each pattern</source>
        <translation>Speicher je Muster</translation>
    </message>
    <message>
        <source>At launch</source>
        <translation>Beim Start</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>The language changes when Lifechain is next started.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Lifechain.</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Usual key</source>
        <translation>Übliche Taste</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>Alle zurücksetzen</translation>
    </message>
</context>
<context>
    <name>lifechain::Previews</name>
    <message>
        <source>This pattern is too large for a preview. Open it to see it.</source>
        <translation>Dieses Muster ist zu groß für eine Vorschau. Öffnen Sie es, um es zu sehen.</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Lässt sich nicht öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s)</source>
        <translation>
            <numerusform>%1 Zelle</numerusform>
            <numerusform>%1 Zellen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::RuleBox</name>
    <message>
        <source>Rule: pick one, or type any such as B36/S23</source>
        <translation>Regel: eine wählen oder eine beliebige wie B36/S23 eingeben</translation>
    </message>
    <message>
        <source>Grid: pick one, or type any such as 80×50 or Klein 30×20</source>
        <translation>Gitter: eines wählen oder ein beliebiges wie 80×50 oder Klein 30×20 eingeben</translation>
    </message>
    <message>
        <source>Two numbers also make a rule: with X=4 Y=5, a cell survives with X to Y neighbours and is born with exactly Y.</source>
        <translation>Auch zwei Zahlen ergeben eine Regel: Mit X=4 Y=5 überlebt eine Zelle mit X bis Y Nachbarn und wird mit genau Y geboren.</translation>
    </message>
    <message>
        <source>Unbounded, or a torus such as 32 or 32×32×8</source>
        <translation>Unbegrenzt oder ein Torus wie 32 oder 32×32×8</translation>
    </message>
    <message>
        <source>“%1” is not a grid. Write Plane, the size of a torus such as 80×50, or Bounded, Klein, Cross or Sphere and a size.</source>
        <translation>„%1“ ist kein Gitter. Schreiben Sie Ebene, die Größe eines Torus wie 80×50, oder Begrenzt, Klein, Kreuzhaube oder Kugel und eine Größe.</translation>
    </message>
    <message>
        <source>Back to the plane</source>
        <translation>Zurück zur Ebene</translation>
    </message>
    <message>
        <source>“%1” is not a grid for other dimensions. Write Unbounded, or the size of a torus such as 32.</source>
        <translation>„%1“ ist kein Gitter für andere Dimensionen. Schreiben Sie Unbegrenzt oder die Größe eines Torus wie 32.</translation>
    </message>
    <message>
        <source>Reading the rule</source>
        <translation>Regel wird gelesen</translation>
    </message>
</context>
<context>
    <name>lifechain::RuleEditor</name>
    <message>
        <source>States, counting dead and alive</source>
        <translation>Zustände, tot und lebend mitgezählt</translation>
    </message>
    <message>
        <source>Rule editor</source>
        <translation>Regeleditor</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Named rules</source>
        <translation>Benannte Regeln</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Geburt</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message numerus="yes">
        <source>Survival with %n live neighbour(s)</source>
        <translation>
            <numerusform>Überleben mit %n lebenden Nachbarn</numerusform>
            <numerusform>Überleben mit %n lebenden Nachbarn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Birth with %n live neighbour(s)</source>
        <translation>
            <numerusform>Geburt mit %n lebenden Nachbarn</numerusform>
            <numerusform>Geburt mit %n lebenden Nachbarn</numerusform>
        </translation>
    </message>
    <message>
        <source>Moore</source>
        <translation>Moore</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Hexagonal</translation>
    </message>
    <message>
        <source>Von Neumann</source>
        <translation>Von Neumann</translation>
    </message>
    <message>
        <source>Only in certain arrangements</source>
        <translation>Nur in bestimmten Anordnungen</translation>
    </message>
    <message>
        <source>Birth with 0 neighbours goes only with two states.</source>
        <translation>Geburt mit 0 Nachbarn geht nur mit zwei Zuständen.</translation>
    </message>
    <message>
        <source>Random rule</source>
        <translation>Zufällige Regel</translation>
    </message>
    <message>
        <source>Neighbouring rule</source>
        <translation>Benachbarte Regel</translation>
    </message>
    <message>
        <source>Switch one case of the rule, chosen at random</source>
        <translation>Einen zufällig gewählten Fall der Regel umschalten</translation>
    </message>
</context>
<context>
    <name>lifechain::RuleExchange</name>
    <message>
        <source>Reading the rule</source>
        <translation>Regel wird gelesen</translation>
    </message>
    <message>
        <source>This rule has no file to install.</source>
        <translation>Diese Regel hat keine Datei, die sich installieren ließe.</translation>
    </message>
    <message>
        <source>Installed the rule as %1.</source>
        <translation>Die Regel wurde als %1 installiert.</translation>
    </message>
</context>
<context>
    <name>lifechain::RuleFileWatch</name>
    <message>
        <source>Loaded the rule from %1.</source>
        <translation>Die Regel wurde aus %1 geladen.</translation>
    </message>
</context>
<context>
    <name>lifechain::RuleRangeView</name>
    <message>
        <source>Isotropic</source>
        <translation>Isotrop</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Kleinste</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>Größte</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Probieren</translation>
    </message>
    <message>
        <source>Works in %1</source>
        <translation>Funktioniert in %1</translation>
    </message>
</context>
<context>
    <name>lifechain::RuleSearchModel</name>
    <message>
        <source>Searching rules</source>
        <translation>Regeln werden durchsucht</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Als „%1“ gespeichert.</translation>
    </message>
</context>
<context>
    <name>lifechain::SaveActions</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save Pattern</source>
        <translation>Muster speichern</translation>
    </message>
    <message>
        <source>Write “%1” anyway?</source>
        <translation>„%1“ trotzdem schreiben?</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>&amp;Schreiben</translation>
    </message>
    <message>
        <source>&amp;Save the Start of the Run</source>
        <translation>Anfang des Laufs &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Open a challenge to export its results.</source>
        <translation>Öffnen Sie einen Wettbewerb, um seine Ergebnisse zu exportieren.</translation>
    </message>
    <message>
        <source>%1, gzipped (*.%2)</source>
        <translation>%1, mit gzip (*.%2)</translation>
    </message>
    <message>
        <source>%1 (*.%2)</source>
        <translation>%1 (*.%2)</translation>
    </message>
    <message>
        <source>Export a Copy</source>
        <translation>Kopie exportieren</translation>
    </message>
    <message>
        <source>Save the Start of the Run</source>
        <translation>Anfang des Laufs speichern</translation>
    </message>
    <message>
        <source>Nothing was written. Pictures, animations and tables have entries of their own in the File menu.</source>
        <translation>Es wurde nichts geschrieben. Bilder, Animationen und Tabellen haben eigene Einträge im Menü „Datei“.</translation>
    </message>
    <message>
        <source>The file has every edit, at generation %1.</source>
        <translation>Die Datei enthält alle Änderungen, bei Generation %1.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>The file holds generation %1, and your edits are at another. Replace it with the generation shown? Save As keeps both.</source>
        <translation>Die Datei enthält Generation %1, und Ihre Änderungen gehören zu einer anderen. Durch die gezeigte Generation ersetzen? „Speichern unter“ behält beide.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Open a world to export it.</source>
        <translation>Öffnen Sie eine Welt, um sie zu exportieren.</translation>
    </message>
</context>
<context>
    <name>lifechain::ScenePicture</name>
    <message numerus="yes">
        <source>A picture of %n live cell(s)</source>
        <translation>
            <numerusform>Ein Bild mit %n lebenden Zelle</numerusform>
            <numerusform>Ein Bild mit %n lebenden Zellen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::ScriptsMenu</name>
    <message>
        <source>M&amp;y Scripts</source>
        <translation>&amp;Meine Skripte</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>&amp;Golly&apos;s Scripts</source>
        <translation>&amp;Gollys Skripte</translation>
    </message>
    <message>
        <source>Scripts with &amp;Keys</source>
        <translation>S&amp;kripte mit Tasten</translation>
    </message>
    <message>
        <source>&amp;Unbind a Key</source>
        <translation>Taste &amp;freigeben</translation>
    </message>
    <message>
        <source>&amp;Withdraw Trust</source>
        <translation>&amp;Vertrauen entziehen</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>Scripts (%1)</source>
        <translation>Skripte (%1)</translation>
    </message>
    <message>
        <source>There is no script to bind. Run one first.</source>
        <translation>Es gibt kein Skript zum Zuweisen. Führen Sie zuerst eines aus.</translation>
    </message>
    <message>
        <source>The folder could not be opened. It is “%1”.</source>
        <translation>Der Ordner ließ sich nicht öffnen. Es ist „%1“.</translation>
    </message>
</context>
<context>
    <name>lifechain::SecretField</name>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
</context>
<context>
    <name>lifechain::SettingsFile</name>
    <message>
        <source>The settings were damaged. Those that could be read are in use, and the file is kept as “%1”.</source>
        <translation>Die Einstellungen waren beschädigt. Die lesbaren werden verwendet, und die Datei bleibt als „%1“ erhalten.</translation>
    </message>
    <message>
        <source>it is damaged, and no copy of it could be kept</source>
        <translation>Die Datei ist beschädigt, und es ließ sich keine Kopie anlegen</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>Die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Settings hold for now, but cannot be saved in “%1”: %2.</source>
        <translation>Die Einstellungen gelten vorerst, lassen sich aber nicht in „%1“ speichern: %2.</translation>
    </message>
</context>
<context>
    <name>lifechain::ShareChart</name>
    <message>
        <source>Share of the population</source>
        <translation>Anteil an der Population</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
</context>
<context>
    <name>lifechain::Sheet</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>lifechain::Shortcuts</name>
    <message>
        <source>%1 is in use. Choose another key.</source>
        <translation>%1 ist belegt. Wählen Sie eine andere Taste.</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>%1 wurde von „%2“ übernommen.</translation>
    </message>
</context>
<context>
    <name>lifechain::SidePanel</name>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Se&amp;itenleiste</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Seitenleiste</translation>
    </message>
</context>
<context>
    <name>lifechain::SoupModel</name>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Als „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>The last search is kept as “%1” in the data folder.</source>
        <translation>Die letzte Suche liegt als „%1“ im Datenordner.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Soup %1</source>
        <translation>Suppe %1</translation>
    </message>
    <message>
        <source>From the search with the seed %1.</source>
        <translation>Aus der Suche mit dem Startwert %1.</translation>
    </message>
</context>
<context>
    <name>lifechain::SpeedControl</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>Tempo (+ und −)</translation>
    </message>
    <message>
        <source>%L1 turns/s</source>
        <translation>%L1 Runden/s</translation>
    </message>
    <message>
        <source>Hyperspeed</source>
        <translation>Hypertempo</translation>
    </message>
    <message>
        <source>Step 2^%1</source>
        <translation>Schritt 2^%1</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Volles Tempo</translation>
    </message>
    <message>
        <source>%1 gen/s</source>
        <translation>%1 Gen./s</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>Alle %1 s</translation>
    </message>
    <message>
        <source>Every %1 min</source>
        <translation>Alle %1 min</translation>
    </message>
    <message>
        <source>%1M gen/s</source>
        <translation>%1 Mio. Gen./s</translation>
    </message>
    <message>
        <source>%1k gen/s</source>
        <translation>%1 Tsd. Gen./s</translation>
    </message>
    <message>
        <source>%L1 steps/s</source>
        <translation>%L1 Schritte/s</translation>
    </message>
</context>
<context>
    <name>lifechain::StateBar</name>
    <message>
        <source>State to draw</source>
        <translation>Zu zeichnender Zustand</translation>
    </message>
    <message>
        <source>Change this state&apos;s colour</source>
        <translation>Die Farbe dieses Zustands ändern</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>lifechain::StatusLine</name>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>x %1   y %2</source>
        <translation>x %1   y %2</translation>
    </message>
    <message>
        <source>%1 × %2 selected</source>
        <translation>%1 × %2 ausgewählt</translation>
    </message>
    <message>
        <source>%1 px a cell</source>
        <translation>%1 px pro Zelle</translation>
    </message>
    <message>
        <source>%1 cells a pixel</source>
        <translation>%1 Zellen pro Pixel</translation>
    </message>
    <message numerus="yes">
        <source>with %1 cell(s)</source>
        <translation>
            <numerusform>mit %1 Zelle</numerusform>
            <numerusform>mit %1 Zellen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::TabsMenu</name>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Show Beside the Tab in Front</source>
        <translation>Neben dem vorderen Tab zeigen</translation>
    </message>
    <message>
        <source>Lay over the Tab in Front</source>
        <translation>Über den vorderen Tab legen</translation>
    </message>
    <message>
        <source>Copy the File&apos;s Path</source>
        <translation>Pfad der Datei kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close the Others</source>
        <translation>Die anderen schließen</translation>
    </message>
</context>
<context>
    <name>lifechain::TimeBar</name>
    <message>
        <source>Generation to go to</source>
        <translation>Zielgeneration</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Gehe zu…</translation>
    </message>
    <message>
        <source>A generation such as 1000, 1e12 or 2^40, or +500 or -20 from here (Ctrl+G)</source>
        <translation>Eine Generation wie 1000, 1e12 oder 2^40, oder +500 oder -20 von hier aus (Strg+G)</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Generation %1 of %2</source>
        <translation>Generation %1 von %2</translation>
    </message>
    <message>
        <source>Run the pattern, then drag here to go back</source>
        <translation>Muster starten, dann hier ziehen, um zurückzugehen</translation>
    </message>
    <message>
        <source>Up to %1. Drag to go back</source>
        <translation>Bis %1. Zum Zurückgehen ziehen</translation>
    </message>
    <message>
        <source>Step size %1</source>
        <translation>Schrittweite %1</translation>
    </message>
</context>
<context>
    <name>lifechain::TimelineBar</name>
    <message>
        <source>Generation to look at</source>
        <translation>Anzuzeigende Generation</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Gehe zu…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Zurück zur Gegenwart</translation>
    </message>
    <message>
        <source>Copy to a new tab</source>
        <translation>In neuen Tab kopieren</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Looking back at generation %1 of %2</source>
        <translation>Rückblick auf Generation %1 von %2</translation>
    </message>
    <message>
        <source>Reading events: %1%</source>
        <translation>Ereignisse werden gelesen: %1 %</translation>
    </message>
    <message>
        <source>Each step will appear here</source>
        <translation>Jeder Schritt erscheint hier</translation>
    </message>
    <message>
        <source>Population. Drag to look back</source>
        <translation>Population. Für einen Rückblick ziehen</translation>
    </message>
    <message>
        <source>Load earlier steps</source>
        <translation>Frühere Schritte laden</translation>
    </message>
    <message>
        <source>Population since generation %1</source>
        <translation>Population seit Generation %1</translation>
    </message>
</context>
<context>
    <name>lifechain::TransactionLog</name>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Wird gesendet</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Mined</source>
        <translation>Gemint</translation>
    </message>
    <message>
        <source>Reverted</source>
        <translation>Zurückgerollt</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Nicht gesendet</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1 gas · %2 %3</source>
        <translation>%1 Gas · %2 %3</translation>
    </message>
    <message>
        <source>Waits for the one before it</source>
        <translation>Wartet auf die vorige</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>Cancel: %1</source>
        <translation>Abbruch: %1</translation>
    </message>
    <message>
        <source>Included</source>
        <translation>Im Block</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Earned %1 · fee %2 %3</source>
        <translation>%1 verdient · Gebühr %2 %3</translation>
    </message>
</context>
<context>
    <name>lifechain::TransactionQueue</name>
    <message>
        <source>Cancel “%1”, by sending nothing to yourself in its place.</source>
        <translation>„%1“ abbrechen, indem Sie stattdessen nichts an sich selbst senden.</translation>
    </message>
    <message>
        <source>Speed up “%1”, by sending it again with a higher fee. Only one of the two can run.</source>
        <translation>„%1“ beschleunigen, indem sie mit höherer Gebühr erneut gesendet wird. Nur eine von beiden kann ausgeführt werden.</translation>
    </message>
    <message>
        <source>Send “%1” again, just as it was signed.</source>
        <translation>„%1“ erneut senden, genau wie signiert.</translation>
    </message>
</context>
<context>
    <name>lifechain::TransactionSection</name>
    <message>
        <source>Transactions</source>
        <translation>Transaktionen</translation>
    </message>
    <message>
        <source>Copy Transaction Hash</source>
        <translation>Transaktions-Hash kopieren</translation>
    </message>
    <message>
        <source>View in the Block Explorer</source>
        <translation>Im Block-Explorer ansehen</translation>
    </message>
    <message>
        <source>Each edit and step of a world will be listed here, with its gas and cost.</source>
        <translation>Jede Änderung und jeder Schritt einer Welt erscheint hier, mit Gas und Kosten.</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Beschleunigen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Resend</source>
        <translation>Erneut senden</translation>
    </message>
    <message>
        <source>Show Details</source>
        <translation>Details zeigen</translation>
    </message>
</context>
<context>
    <name>lifechain::TransactionSheet</name>
    <message>
        <source>Transaction</source>
        <translation>Transaktion</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>Gebühr</translation>
    </message>
    <message>
        <source>Reward earned</source>
        <translation>Verdiente Belohnung</translation>
    </message>
    <message>
        <source>Its call and its events</source>
        <translation>Ihr Aufruf und ihre Ereignisse</translation>
    </message>
    <message>
        <source>Connect to its network again (%1) to see the rest.</source>
        <translation>Verbinden Sie sich wieder mit ihrem Netzwerk (%1), um den Rest zu sehen.</translation>
    </message>
    <message>
        <source>Asking the node…</source>
        <translation>Anfrage an den Knoten…</translation>
    </message>
    <message>
        <source>%1, for %2 gas</source>
        <translation>%1 für %2 Gas</translation>
    </message>
    <message>
        <source>Call data</source>
        <translation>Aufrufdaten</translation>
    </message>
    <message>
        <source>A new contract&apos;s code. Bytes: %1</source>
        <translation>Der Code eines neuen Contracts. Bytes: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Events: %1</source>
        <translation>Ereignisse: %1</translation>
    </message>
    <message>
        <source>Unknown event</source>
        <translation>Unbekanntes Ereignis</translation>
    </message>
</context>
<context>
    <name>lifechain::TransitionChart</name>
    <message>
        <source>Transitions</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>The numbers count a cell&apos;s live neighbours. With that many, B says whether a dead cell is born, and S whether a live one survives.</source>
        <translation>Die Zahlen zählen die lebenden Nachbarn einer Zelle. B sagt, ob bei so vielen eine tote Zelle geboren wird, und S, ob eine lebende überlebt.</translation>
    </message>
    <message>
        <source>A number in a box says in how many arrangements of those neighbours it must. Point at it for their letters.</source>
        <translation>Eine Zahl in einem Kästchen sagt, in wie vielen Anordnungen dieser Nachbarn das geschehen muss. Zeigen Sie darauf, um deren Buchstaben zu sehen.</translation>
    </message>
</context>
<context>
    <name>lifechain::VolumeBar</name>
    <message>
        <source>Slices</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>The axis across</source>
        <translation>Die waagerechte Achse</translation>
    </message>
    <message>
        <source>The axis down</source>
        <translation>Die senkrechte Achse</translation>
    </message>
    <message>
        <source>The axis from slice to slice, or in depth</source>
        <translation>Die Achse von Schicht zu Schicht oder in die Tiefe</translation>
    </message>
    <message>
        <source>The axis from row to row of slices</source>
        <translation>Die Achse von Schichtreihe zu Schichtreihe</translation>
    </message>
    <message>
        <source>How much empty space is shown around the pattern</source>
        <translation>Wie viel leerer Raum um das Muster gezeigt wird</translation>
    </message>
    <message>
        <source>Where to look on %1</source>
        <translation>Position auf %1</translation>
    </message>
    <message>
        <source>Cutting plane</source>
        <translation>Schnittebene</translation>
    </message>
    <message>
        <source>Less room</source>
        <translation>Weniger Platz</translation>
    </message>
    <message>
        <source>More room</source>
        <translation>Mehr Platz</translation>
    </message>
    <message>
        <source>Cells elsewhere: %L1</source>
        <translation>Zellen anderswo: %L1</translation>
    </message>
    <message>
        <source>Cut at %1 %2</source>
        <translation>Schnitt bei %1 %2</translation>
    </message>
    <message>
        <source>No cut</source>
        <translation>Kein Schnitt</translation>
    </message>
    <message numerus="yes">
        <source>1 to %n cell(s) deep</source>
        <translation>
            <numerusform>1 Zelle tief</numerusform>
            <numerusform>1 bis %n Zellen tief</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::WalletPanel</name>
    <message>
        <source>Open the arena</source>
        <translation>Arena öffnen</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>&amp;Wallet</source>
        <translation>&amp;Wallet</translation>
    </message>
    <message>
        <source>Wallet</source>
        <translation>Wallet</translation>
    </message>
    <message>
        <source>Discuss the world</source>
        <translation>Welt besprechen</translation>
    </message>
    <message>
        <source>Its comments, its followers and its posts on Lens</source>
        <translation>Ihre Kommentare, ihre Follower und ihre Beiträge auf Lens</translation>
    </message>
</context>
<context>
    <name>lifechain::WelcomeCard</name>
    <message>
        <source>Click the grid to draw.</source>
        <translation>Zum Zeichnen ins Gitter klicken.</translation>
    </message>
    <message>
        <source>Start local devnet</source>
        <translation>Lokales Devnet starten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>lifechain::Workspace</name>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
</context>
<context>
    <name>lifechain::WorldDocument</name>
    <message>
        <source>The run has ended.</source>
        <translation>Der Lauf ist beendet.</translation>
    </message>
    <message>
        <source>The run has ended: its budget cannot cover another step. Start again to raise it.</source>
        <translation>Der Lauf ist beendet: Sein Budget reicht für keinen weiteren Schritt. Starten Sie erneut, um es zu erhöhen.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>World %1</source>
        <translation>Welt %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>The past cannot be edited. Go back to the present, or copy this to a new tab.</source>
        <translation>Die Vergangenheit lässt sich nicht bearbeiten. Kehren Sie zur Gegenwart zurück oder kopieren Sie dies in einen neuen Tab.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>There is no room for a glider in this world.</source>
        <translation>In dieser Welt ist kein Platz für einen Gleiter.</translation>
    </message>
    <message>
        <source>Gliders</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Discard Edits</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>The world steps without your edits until you send them.</source>
        <translation>Die Welt läuft ohne Ihre Änderungen weiter, bis Sie sie senden.</translation>
    </message>
    <message>
        <source>Dead border outside this frame</source>
        <translation>Toter Rand außerhalb des Rahmens</translation>
    </message>
</context>
<context>
    <name>lifechain::WorldJump</name>
    <message>
        <source>Step the world %1 by %2.</source>
        <translation>Die Welt %1 um %2 Generation(en) weiterschalten.</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n transaction(s). The gas and the cost are for them all.</source>
        <translation>
            <numerusform>Das braucht eine Transaktion.</numerusform>
            <numerusform>Das braucht %n Transaktionen. Gas und Kosten gelten für alle zusammen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1 by %2</source>
        <translation>%1 um %2 weiter</translation>
    </message>
    <message>
        <source>That jump was cut short after %1, so only the rest is sent.</source>
        <translation>Dieser Sprung wurde nach %1 unterbrochen, daher wird nur der Rest gesendet.</translation>
    </message>
</context>
<context>
    <name>lifechain::WorldMirror</name>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Step the world %1 by one generation.</source>
        <translation>Die Welt %1 um eine Generation weiterschalten.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Replace the cells of the world %1 with your draft.</source>
        <translation>Die Zellen der Welt %1 durch Ihren Entwurf ersetzen.</translation>
    </message>
    <message>
        <source>A step then earns %1 %2, at most once in %3 s.</source>
        <translation>Ein Schritt bringt dann %1 %2, höchstens einmal in %3 s.</translation>
    </message>
    <message>
        <source>Endow %1</source>
        <translation>Stiftung für %1</translation>
    </message>
    <message>
        <source>Withdraw from %1</source>
        <translation>Entnahme aus %1</translation>
    </message>
    <message>
        <source>Take back %1 from the fund of the world %2.</source>
        <translation>%1 aus dem Fonds der Welt %2 zurücknehmen.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Endow the world %1.</source>
        <translation>Der Welt %1 etwas stiften.</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>%1 benennen</translation>
    </message>
    <message>
        <source>Take the world %1 out of the gallery.</source>
        <translation>Die Welt %1 aus der Galerie nehmen.</translation>
    </message>
    <message>
        <source>List the world %1 in the gallery as “%2”.</source>
        <translation>Die Welt %1 als „%2“ in die Galerie eintragen.</translation>
    </message>
    <message>
        <source>Offer %1</source>
        <translation>%1 anbieten</translation>
    </message>
    <message>
        <source>Withdraw the offer of the world %1.</source>
        <translation>Das Angebot der Welt %1 zurückziehen.</translation>
    </message>
    <message>
        <source>Offer the world %1 and its fund to %2, who must accept it.</source>
        <translation>Die Welt %1 und ihren Fonds dem Konto %2 anbieten, das sie annehmen muss.</translation>
    </message>
    <message>
        <source>Accept %1</source>
        <translation>%1 annehmen</translation>
    </message>
    <message>
        <source>Become the owner of the world %1.</source>
        <translation>Eigentümer der Welt %1 werden.</translation>
    </message>
    <message>
        <source>Give up %1</source>
        <translation>%1 aufgeben</translation>
    </message>
    <message>
        <source>Give up the world %1 for good. Its fund is then locked, and nobody can name it, nor edit it unless it is open.</source>
        <translation>Die Welt %1 für immer aufgeben. Ihr Fonds ist dann gesperrt, und niemand kann sie benennen oder, wenn sie nicht offen ist, bearbeiten.</translation>
    </message>
    <message>
        <source>Lock the fund of the world %1 for good.</source>
        <translation>Den Fonds der Welt %1 für immer sperren.</translation>
    </message>
</context>
<context>
    <name>lifechain::WorldRun</name>
    <message>
        <source>every %1 min</source>
        <translation>alle %1 min</translation>
    </message>
    <message>
        <source>every %1 s</source>
        <translation>alle %1 s</translation>
    </message>
    <message>
        <source>%1 times a second</source>
        <translation>%1-mal pro Sekunde</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Step the world %1 %2, until you stop it or its budget is spent.</source>
        <translation>Die Welt %1 %2 weiterschalten, bis Sie anhalten oder das Budget aufgebraucht ist.</translation>
    </message>
</context>
<context>
    <name>lifechain::WorldSection</name>
    <message>
        <source>Put this pattern in the world</source>
        <translation>Dieses Muster in die Welt legen</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>The world has moved on since you began.</source>
        <translation>Die Welt ist seit Ihrem Beginn weitergelaufen.</translation>
    </message>
    <message>
        <source>Budget spent</source>
        <translation>Budget aufgebraucht</translation>
    </message>
    <message>
        <source>Take back…</source>
        <translation>Entnehmen…</translation>
    </message>
    <message>
        <source>Endow…</source>
        <translation>Stiften…</translation>
    </message>
    <message>
        <source>Copy the world&apos;s address</source>
        <translation>Adresse der Welt kopieren</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Generations to jump</source>
        <translation>Zu überspringende Generationen</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Jump…</source>
        <translation>Springen…</translation>
    </message>
    <message>
        <source>Step many generations at once. The gas and the cost are shown first.</source>
        <translation>Viele Generationen auf einmal weiterschalten. Gas und Kosten werden vorher gezeigt.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Jumping by %1…</source>
        <translation>Sprung um %1…</translation>
    </message>
    <message>
        <source>Jumped %1 of %2</source>
        <translation>%1 von %2 gesprungen</translation>
    </message>
    <message>
        <source>Anyone may edit</source>
        <translation>Jeder darf bearbeiten</translation>
    </message>
    <message>
        <source>The world&apos;s size</source>
        <translation>Größe der Welt</translation>
    </message>
    <message>
        <source>The world&apos;s rule</source>
        <translation>Regel der Welt</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>The world&apos;s address</source>
        <translation>Adresse der Welt</translation>
    </message>
    <message>
        <source>Address, 0x…</source>
        <translation>Adresse, 0x…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>A world is a board of Life that a contract keeps and steps.</source>
        <translation>Eine Welt ist ein Life-Spielfeld, das ein Contract speichert und weiterschaltet.</translation>
    </message>
    <message>
        <source>Original contract</source>
        <translation>Original-Contract</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>Generation %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s) edited</source>
        <translation>
            <numerusform>%1 Zelle geändert</numerusform>
            <numerusform>%1 Zellen geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Offline. Connect to its network again (%1) to go on.</source>
        <translation>Offline. Verbinden Sie sich wieder mit ihrem Netzwerk (%1), um fortzufahren.</translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation>Wartet: %1</translation>
    </message>
    <message>
        <source>Next step in %1:%2</source>
        <translation>Nächster Schritt in %1:%2</translation>
    </message>
    <message>
        <source>Anyone may edit and step it.</source>
        <translation>Jeder darf sie bearbeiten und weiterschalten.</translation>
    </message>
    <message>
        <source>Yours to edit. Anyone may step it.</source>
        <translation>Nur Sie bearbeiten sie. Weiterschalten darf jeder.</translation>
    </message>
    <message>
        <source>Anyone may step it. Only %1 may edit.</source>
        <translation>Weiterschalten darf jeder, bearbeiten nur %1.</translation>
    </message>
    <message>
        <source>Differs from the local engine at generation %1</source>
        <translation>Weicht in Generation %1 von der lokalen Engine ab</translation>
    </message>
    <message>
        <source>Its latest steps could not be checked.</source>
        <translation>Die letzten Schritte ließen sich nicht prüfen.</translation>
    </message>
    <message>
        <source>Checking its steps…</source>
        <translation>Schritte werden geprüft…</translation>
    </message>
    <message>
        <source>No steps to check yet</source>
        <translation>Noch keine Schritte zu prüfen</translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s) match the local engine</source>
        <translation>
            <numerusform>%1 Schritt passt zur lokalen Engine</numerusform>
            <numerusform>%1 Schritte passen zur lokalen Engine</numerusform>
        </translation>
    </message>
    <message>
        <source>Spent %1 of %2 %3</source>
        <translation>%1 von %2 %3 ausgegeben</translation>
    </message>
    <message>
        <source>Its fund holds %1 %2.</source>
        <translation>Der Fonds der Welt enthält %1 %2.</translation>
    </message>
    <message>
        <source>A step earns %1 once in %2 s.</source>
        <translation>Ein Schritt bringt %1, einmal in %2 s.</translation>
    </message>
    <message>
        <source>No fund pays for its steps.</source>
        <translation>Kein Fonds bezahlt ihre Schritte.</translation>
    </message>
    <message>
        <source>No reward is set.</source>
        <translation>Keine Belohnung ist festgelegt.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Its earlier steps have not been loaded.</source>
        <translation>Ihre früheren Schritte wurden nicht geladen.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Accept this world</source>
        <translation>Diese Welt annehmen</translation>
    </message>
    <message>
        <source>Put it in a new world of your own…</source>
        <translation>In eine eigene neue Welt legen…</translation>
    </message>
    <message>
        <source>More about this world</source>
        <translation>Mehr zu dieser Welt</translation>
    </message>
    <message>
        <source>Deploy a new world, find one in the gallery, or open one by its address.</source>
        <translation>Stellen Sie eine neue Welt bereit, suchen Sie eine in der Galerie oder öffnen Sie eine über ihre Adresse.</translation>
    </message>
    <message>
        <source>It has no owner. Anyone may step it, and nobody may edit.</source>
        <translation>Sie hat keinen Eigentümer. Schritte darf jeder ausführen, bearbeiten niemand.</translation>
    </message>
    <message>
        <source>Its owner offers it to you.</source>
        <translation>Ihr Eigentümer bietet sie Ihnen an.</translation>
    </message>
    <message>
        <source>It is on offer to %1.</source>
        <translation>Sie ist %1 angeboten.</translation>
    </message>
    <message>
        <source>Has a dead border four cells wide, and no history.</source>
        <translation>Hat einen vier Zellen breiten toten Rand und keinen Verlauf.</translation>
    </message>
    <message>
        <source>It is locked for good.</source>
        <translation>Er ist für immer gesperrt.</translation>
    </message>
    <message>
        <source>Its owner can take it back.</source>
        <translation>Der Eigentümer kann ihn entnehmen.</translation>
    </message>
    <message>
        <source>The world&apos;s name</source>
        <translation>Der Name der Welt</translation>
    </message>
    <message>
        <source>A name lists it in the gallery</source>
        <translation>Ein Name trägt sie in die Galerie ein</translation>
    </message>
    <message>
        <source>Click a world in the gallery to open it, or deploy one of your own.</source>
        <translation>Klicken Sie in der Galerie auf eine Welt, um sie zu öffnen, oder stellen Sie eine eigene bereit.</translation>
    </message>
    <message>
        <source>You may not edit %1, so this tab&apos;s pattern would go in a new world.</source>
        <translation>Sie dürfen %1 nicht bearbeiten, daher käme das Muster dieses Tabs in eine neue Welt.</translation>
    </message>
    <message>
        <source>This tab&apos;s pattern can become a draft in %1, or go in a new world if it does not fit.</source>
        <translation>Das Muster dieses Tabs kann ein Entwurf in %1 werden oder, wenn es nicht passt, in eine neue Welt kommen.</translation>
    </message>
</context>
<context>
    <name>lifechain::WorldsModel</name>
    <message>
        <source>Funding the account…</source>
        <translation>Konto wird aufgeladen…</translation>
    </message>
    <message>
        <source>Deploying a world…</source>
        <translation>Welt wird bereitgestellt…</translation>
    </message>
    <message>
        <source>Deploy a %1×%1 world of %2 that anyone may edit.</source>
        <translation>Eine %1×%1-Welt mit %2 bereitstellen, die jeder bearbeiten darf.</translation>
    </message>
    <message>
        <source>Deploy a %1×%1 world of %2 that only you may edit.</source>
        <translation>Eine %1×%1-Welt mit %2 bereitstellen, die nur Sie bearbeiten dürfen.</translation>
    </message>
    <message>
        <source>Deploy a world</source>
        <translation>Welt bereitstellen</translation>
    </message>
    <message>
        <source>Opening the world…</source>
        <translation>Welt wird geöffnet…</translation>
    </message>
    <message>
        <source>List it in the gallery as “%1”.</source>
        <translation>Als „%1“ in die Galerie eintragen.</translation>
    </message>
    <message>
        <source>This tab is empty. Draw a pattern first, or open one.</source>
        <translation>Dieser Tab ist leer. Zeichnen oder öffnen Sie zuerst ein Muster.</translation>
    </message>
</context>
<context>
    <name>lifechain::script::ScriptDialogs</name>
    <message>
        <source>The script&apos;s message</source>
        <translation>Die Nachricht des Skripts</translation>
    </message>
    <message>
        <source>From the script %1</source>
        <translation>Vom Skript %1</translation>
    </message>
    <message>
        <source>Script warning</source>
        <translation>Skriptwarnung</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Your answer to the script</source>
        <translation>Ihre Antwort an das Skript</translation>
    </message>
    <message>
        <source>The script gets what you type. Never give it a password, a key or a recovery phrase.</source>
        <translation>Das Skript erhält, was Sie eingeben. Geben Sie ihm nie ein Passwort, einen Schlüssel oder eine Wiederherstellungsphrase.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop the Script</source>
        <translation>Skript stoppen</translation>
    </message>
    <message>
        <source>Let the Script Write It</source>
        <translation>Vom Skript schreiben lassen</translation>
    </message>
    <message>
        <source>Give It to the Script</source>
        <translation>Dem Skript geben</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>“%1” is a script, not a pattern. Run it?</source>
        <translation>„%1“ ist ein Skript, kein Muster. Ausführen?</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>Run “%1” unconfined, this once? It could then use the network and all your files, including the wallet&apos;s.</source>
        <translation>„%1“ dieses eine Mal ohne Abschottung ausführen? Es könnte dann das Netz und alle Ihre Dateien nutzen, auch die der Wallet.</translation>
    </message>
    <message>
        <source>Run &amp;Unconfined</source>
        <translation>&amp;Ohne Abschottung ausführen</translation>
    </message>
</context>
<context>
    <name>lifechain::script::ScriptLayers</name>
    <message>
        <source>The script deleted this layer. It stays open, because it has unsaved work.</source>
        <translation>Das Skript hat diese Ebene gelöscht. Sie bleibt offen, weil sie ungespeicherte Arbeit enthält.</translation>
    </message>
</context>
<context>
    <name>lifechain::script::ScriptPanel</name>
    <message>
        <source>Trust This Script…</source>
        <translation>Diesem Skript vertrauen…</translation>
    </message>
    <message>
        <source>Script &amp;Output</source>
        <translation>Skriptausgab&amp;e</translation>
    </message>
    <message>
        <source>Script output</source>
        <translation>Skriptausgabe</translation>
    </message>
    <message>
        <source>What a script prints appears here, with its errors.</source>
        <translation>Was ein Skript ausgibt, erscheint hier, zusammen mit seinen Fehlern.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Output of %1</source>
        <translation>Ausgabe von %1</translation>
    </message>
    <message>
        <source>Trust Script</source>
        <translation>Skript vertrauen</translation>
    </message>
    <message>
        <source>&amp;Trust</source>
        <translation>&amp;Vertrauen</translation>
    </message>
    <message>
        <source>The script is trusted from its next run.</source>
        <translation>Dem Skript wird ab seinem nächsten Lauf vertraut.</translation>
    </message>
    <message>
        <source>Trust “%1”? It can then use the network and all your files, including the wallet&apos;s, and reach the keyring. So can any module that it loads. This lasts until the script or a module beside it changes, or you withdraw it in the Scripts menu.</source>
        <translation>„%1“ vertrauen? Es kann dann das Netz und alle Ihre Dateien nutzen, auch die der Wallet, und den Schlüsselbund erreichen. Das gilt auch für jedes Modul, das es lädt. Es bleibt so, bis sich das Skript oder ein Modul daneben ändert oder Sie das Vertrauen im Menü „Skripte“ entziehen.</translation>
    </message>
</context>
<context>
    <name>lifechain::script::ScriptRunner</name>
    <message>
        <source>The clipboard holds no text. Copy a script first.</source>
        <translation>Die Zwischenablage enthält keinen Text. Kopieren Sie zuerst ein Skript.</translation>
    </message>
    <message>
        <source>Another script is running. Esc stops it.</source>
        <translation>Ein anderes Skript läuft. Esc stoppt es.</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Verweigert: %1</translation>
    </message>
    <message>
        <source>%1 failed at line %2:</source>
        <translation>%1 ist in Zeile %2 fehlgeschlagen:</translation>
    </message>
    <message>
        <source>%1 failed:</source>
        <translation>%1 ist fehlgeschlagen:</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>The script, or a module beside it, has changed since you trusted it, so it is confined.</source>
        <translation>Das Skript oder ein Modul daneben hat sich geändert, seit Sie ihm vertraut haben. Es läuft daher abgeschottet.</translation>
    </message>
</context>
<context>
    <name>lifechain::script::ScriptStatus</name>
    <message>
        <source>Stop (Esc)</source>
        <translation>Stoppen (Esc)</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Conway&apos;s Game of Life, on your desk and on Ethereum.</source>
        <translation>Conways Spiel des Lebens, auf Ihrem Schreibtisch und auf Ethereum.</translation>
    </message>
    <message>
        <source>Patterns to open, paused, or lifechain:// links.</source>
        <translation>Muster, die angehalten geöffnet werden, oder lifechain://-Links.</translation>
    </message>
    <message>
        <source>Open them in a new window, even if one is open.</source>
        <translation>In einem neuen Fenster öffnen, auch wenn schon eines offen ist.</translation>
    </message>
</context>
</TS>
