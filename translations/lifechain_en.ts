<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AnalysisLesson</name>
    <message numerus="yes">
        <source>%1 neighbour(s)</source>
        <translation>
            <numerusform>%1 neighbour</numerusform>
            <numerusform>%1 neighbours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisText</name>
    <message numerus="yes">
        <source>Unknown after %1 generation(s)</source>
        <translation>
            <numerusform>Unknown after %1 generation</numerusform>
            <numerusform>Unknown after %1 generations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s)</source>
        <translation>
            <numerusform>%1 cell</numerusform>
            <numerusform>%1 cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s) a period</source>
        <translation>
            <numerusform>%1 cell a period</numerusform>
            <numerusform>%1 cells a period</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n generation(s)</source>
        <translation>
            <numerusform>one generation</numerusform>
            <numerusform>%n generations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rule(s)</source>
        <translation>
            <numerusform>%1 rule</numerusform>
            <numerusform>%1 rules</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ArenaText</name>
    <message numerus="yes">
        <source>%n move(s) each, from both sides</source>
        <translation>
            <numerusform>%n move each, from both sides</numerusform>
            <numerusform>%n moves each, from both sides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 turn(s)</source>
        <translation>
            <numerusform>%1 turn</numerusform>
            <numerusform>%1 turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 strategies</source>
        <translation>
            <numerusform>%1 strategy</numerusform>
            <numerusform>%1 strategies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 match(es)</source>
        <translation>
            <numerusform>%1 match</numerusform>
            <numerusform>%1 matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fault(s)</source>
        <translation>
            <numerusform>%1 fault</numerusform>
            <numerusform>%1 faults</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CatalogueEntry</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied in %n generation(s)</source>
        <translation>
            <numerusform>Copied in %n generation</numerusform>
            <numerusform>Copied in %n generations</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CensusTool</name>
    <message numerus="yes">
        <source>%1 object(s)</source>
        <translation>
            <numerusform>%1 object</numerusform>
            <numerusform>%1 objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Examiner</name>
    <message numerus="yes">
        <source>There are %1 cell(s)</source>
        <translation>
            <numerusform>There is %1 cell</numerusform>
            <numerusform>There are %1 cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) are wrong, at the crosses.</source>
        <translation>
            <numerusform>One cell is wrong, at the cross.</numerusform>
            <numerusform>%n cells are wrong, at the crosses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n generation(s) it is different at the crosses. The trouble starts among them.</source>
        <translation>
            <numerusform>After one generation it is different at the crosses. The trouble starts among them.</numerusform>
            <numerusform>After %n generations it is different at the crosses. The trouble starts among them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message numerus="yes">
        <source>The copy differs from the original in %Ln cell(s).</source>
        <translation>
            <numerusform>The copy differs from the original in just one cell.</numerusform>
            <numerusform>The copy differs from the original in %Ln cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FundText</name>
    <message numerus="yes">
        <source>The fund pays for %1 step(s), and lasts about %2 if each reward is claimed when it is due.</source>
        <translation>
            <numerusform>The fund pays for %1 step, and lasts about %2 if each reward is claimed when it is due.</numerusform>
            <numerusform>The fund pays for %1 steps, and lasts about %2 if each reward is claimed when it is due.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 year(s)</source>
        <translation>
            <numerusform>%1 year</numerusform>
            <numerusform>%1 years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 day(s)</source>
        <translation>
            <numerusform>%1 day</numerusform>
            <numerusform>%1 days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hour(s)</source>
        <translation>
            <numerusform>%1 hour</numerusform>
            <numerusform>%1 hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 minute(s)</source>
        <translation>
            <numerusform>%1 minute</numerusform>
            <numerusform>%1 minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 second(s)</source>
        <translation>
            <numerusform>%1 second</numerusform>
            <numerusform>%1 seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message numerus="yes">
        <source>Generation %1 · %2 cell(s)</source>
        <translation>
            <numerusform>Generation %1 · %2 cell</numerusform>
            <numerusform>Generation %1 · %2 cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s)</source>
        <translation>
            <numerusform>%1 cell</numerusform>
            <numerusform>%1 cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LearnTool</name>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n frame</numerusform>
            <numerusform>%n frames</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NextStateText</name>
    <message numerus="yes">
        <source>%n neighbour(s)</source>
        <translation>
            <numerusform>%n neighbour</numerusform>
            <numerusform>%n neighbours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n live neighbour(s).</source>
        <translation>
            <numerusform>It has %n live neighbour.</numerusform>
            <numerusform>It has %n live neighbours.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PredecessorTool</name>
    <message numerus="yes">
        <source>%n generation(s) back</source>
        <translation>
            <numerusform>%n generation back</numerusform>
            <numerusform>%n generations back</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleSearchTool</name>
    <message numerus="yes">
        <source>%1 find(s)</source>
        <translation>
            <numerusform>%1 find</numerusform>
            <numerusform>%1 finds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message numerus="yes">
        <source>with %1 live neighbour(s)</source>
        <translation>
            <numerusform>with %1 live neighbour</numerusform>
            <numerusform>with %1 live neighbours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A cell that dies fades for %n generation(s), and blocks births there.</source>
        <translation>
            <numerusform>A cell that dies fades for one generation, and blocks a birth there.</numerusform>
            <numerusform>A cell that dies fades for %n generations, and blocks births there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A table gives each cell one of %n state(s), from its own and its neighbours&apos;.</source>
        <translation>
            <numerusform>A table gives each cell one of %n state, from its own and its neighbours&apos;.</numerusform>
            <numerusform>A table gives each cell one of %n states, from its own and its neighbours&apos;.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SoupTool</name>
    <message numerus="yes">
        <source>%1 soup(s)</source>
        <translation>
            <numerusform>%1 soup</numerusform>
            <numerusform>%1 soups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VolumeText</name>
    <message numerus="yes">
        <source>%n neighbour(s)</source>
        <translation>
            <numerusform>%n neighbour</numerusform>
            <numerusform>%n neighbours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::Confirmation</name>
    <message numerus="yes">
        <source>At the present price that is about %1 more step(s).</source>
        <translation>
            <numerusform>At the present price that is about %1 more step.</numerusform>
            <numerusform>At the present price that is about %1 more steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::GalleryRun</name>
    <message numerus="yes">
        <source>%1 step(s) earned %2 %3 and cost %4 %3.</source>
        <translation>
            <numerusform>%1 step earned %2 %3 and cost %4 %3.</numerusform>
            <numerusform>%1 steps earned %2 %3 and cost %4 %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::GalleryView</name>
    <message numerus="yes">
        <source>Join %1, with %2 challenge(s)</source>
        <translation>
            <numerusform>Join %1, with %2 challenge</numerusform>
            <numerusform>Join %1, with %2 challenges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 world(s)</source>
        <translation>
            <numerusform>%1 world</numerusform>
            <numerusform>%1 worlds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::OutcomePreview</name>
    <message numerus="yes">
        <source>Vanishes after %1 generation(s)</source>
        <translation>
            <numerusform>Vanishes after %1 generation</numerusform>
            <numerusform>Vanishes after %1 generations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Settles after %1 generation(s)</source>
        <translation>
            <numerusform>Settles after %1 generation</numerusform>
            <numerusform>Settles after %1 generations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %1 generation(s)</source>
        <translation>
            <numerusform>After %1 generation</numerusform>
            <numerusform>After %1 generations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s)</source>
        <translation>
            <numerusform>%1 cell</numerusform>
            <numerusform>%1 cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::PeriodMap</name>
    <message numerus="yes">
        <source>Period %1: %2 cell(s)</source>
        <translation>
            <numerusform>Period %1: %2 cell</numerusform>
            <numerusform>Period %1: %2 cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::Previews</name>
    <message numerus="yes">
        <source>%1 cell(s)</source>
        <translation>
            <numerusform>%1 cell</numerusform>
            <numerusform>%1 cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::RuleEditor</name>
    <message numerus="yes">
        <source>Survival with %n live neighbour(s)</source>
        <translation>
            <numerusform>Survival with %n live neighbour</numerusform>
            <numerusform>Survival with %n live neighbours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Birth with %n live neighbour(s)</source>
        <translation>
            <numerusform>Birth with %n live neighbour</numerusform>
            <numerusform>Birth with %n live neighbours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::ScenePicture</name>
    <message numerus="yes">
        <source>A picture of %n live cell(s)</source>
        <translation>
            <numerusform>A picture of %n live cell</numerusform>
            <numerusform>A picture of %n live cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::StatusLine</name>
    <message numerus="yes">
        <source>with %1 cell(s)</source>
        <translation>
            <numerusform>with %1 cell</numerusform>
            <numerusform>with %1 cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::VolumeBar</name>
    <message numerus="yes">
        <source>1 to %n cell(s) deep</source>
        <translation>
            <numerusform>1 cell deep</numerusform>
            <numerusform>1 to %n cells deep</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::WorldJump</name>
    <message numerus="yes">
        <source>That takes %n transaction(s). The gas and the cost are for them all.</source>
        <translation>
            <numerusform>That takes one transaction.</numerusform>
            <numerusform>That takes %n transactions. The gas and the cost are for them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifechain::WorldSection</name>
    <message numerus="yes">
        <source>%1 cell(s) edited</source>
        <translation>
            <numerusform>%1 cell edited</numerusform>
            <numerusform>%1 cells edited</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s) match the local engine</source>
        <translation>
            <numerusform>%1 step matches the local engine</numerusform>
            <numerusform>%1 steps match the local engine</numerusform>
        </translation>
    </message>
</context>
</TS>
