<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>rl::Tr</name>
    <message numerus="yes">
        <source>%Ln run(s) failed.</source>
        <translation>
            <numerusform>%Ln run failed.</numerusform>
            <numerusform>%Ln runs failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s): %1 (line(s) %2)</source>
        <translation>
            <numerusform>%Ln row: %1 (line %2)</numerusform>
            <numerusform>%Ln rows: %1 (lines %2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rating(s) lie outside the scale and belong to no class.</source>
        <translation>
            <numerusform>%Ln rating lies outside the scale and belongs to no class.</numerusform>
            <numerusform>%Ln ratings lie outside the scale and belong to no class.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) repeat the text of an earlier one. All are kept.</source>
        <translation>
            <numerusform>%Ln row repeats the text of an earlier one. All are kept.</numerusform>
            <numerusform>%Ln rows repeat the text of an earlier one. All are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source> and %Ln more</source>
        <translation>
            <numerusform> and %Ln more</numerusform>
            <numerusform> and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test review(s) have a text that also occurs in training, which flatters every score.</source>
        <translation>
            <numerusform>%Ln test review has a text that also occurs in training, which flatters every score.</numerusform>
            <numerusform>%Ln test reviews have a text that also occurs in training, which flatters every score.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removing the top %Ln word(s) takes “%1” from %2 to %3 (random words: %4); keeping nothing else gives %5 (random: %6).</source>
        <translation>
            <numerusform>Removing the top word takes “%1” from %2 to %3 (random words: %4); keeping nothing else gives %5 (random: %6).</numerusform>
            <numerusform>Removing the top %Ln words takes “%1” from %2 to %3 (random words: %4); keeping nothing else gives %5 (random: %6).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out for having no class, such as three stars.</source>
        <translation>
            <numerusform>%Ln left out for having no class, such as three stars.</numerusform>
            <numerusform>%Ln left out for having no class, such as three stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside the split or cluster.</source>
        <translation>
            <numerusform>%Ln outside the split or cluster.</numerusform>
            <numerusform>%Ln outside the split or cluster.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source> · %Ln run(s)</source>
        <translation>
            <numerusform> · %Ln run</numerusform>
            <numerusform> · %Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added details of %Ln item(s).</source>
        <translation>
            <numerusform>Added details of %Ln item.</numerusform>
            <numerusform>Added details of %Ln items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its reviews and its %Ln run(s) will be gone for good. The file that it came from is not touched.</source>
        <translation>
            <numerusform>Its reviews and its %Ln run will be gone for good. The file that it came from is not touched.</numerusform>
            <numerusform>Its reviews and its %Ln runs will be gone for good. The file that it came from is not touched.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln review(s)</source>
        <translation>
            <numerusform>%Ln review</numerusform>
            <numerusform>%Ln reviews</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>, %Ln queued</source>
        <translation>
            <numerusform>, %Ln queued</numerusform>
            <numerusform>, %Ln queued</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln run(s)?</source>
        <translation>
            <numerusform>Delete %Ln run?</numerusform>
            <numerusform>Delete %Ln runs?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln member</numerusform>
            <numerusform>%Ln members</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Train %Ln run(s)</source>
        <translation>
            <numerusform>Train %Ln run</numerusform>
            <numerusform>Train %Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %Ln event(s) of items that the dataset does not have.</source>
        <translation>
            <numerusform>Left out: %Ln event of items that the dataset does not have.</numerusform>
            <numerusform>Left out: %Ln events of items that the dataset does not have.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read.</source>
        <translation>
            <numerusform>%Ln file could not be read.</numerusform>
            <numerusform>%Ln files could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the events to predict share their time with the one before, so only the file&apos;s order makes them the next.</source>
        <translation>
            <numerusform>%Ln of the events to predict shares its time with the one before, so only the file&apos;s order makes it the next.</numerusform>
            <numerusform>%Ln of the events to predict share their time with the one before, so only the file&apos;s order makes them the next.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln validation row(s)</source>
        <translation>
            <numerusform>%Ln validation row</numerusform>
            <numerusform>%Ln validation rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test row(s)</source>
        <translation>
            <numerusform>%Ln test row</numerusform>
            <numerusform>%Ln test rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out for lacking a rating, user or item.</source>
        <translation>
            <numerusform>%Ln left out for lacking a rating, user or item.</numerusform>
            <numerusform>%Ln left out for lacking a rating, user or item.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln held out but not scored, for having no earlier event.</source>
        <translation>
            <numerusform>%Ln held out but not scored, for having no earlier event.</numerusform>
            <numerusform>%Ln held out but not scored, for having no earlier event.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ranked among %Ln sampled item(s) only.</source>
        <translation>
            <numerusform>Ranked among %Ln sampled item only.</numerusform>
            <numerusform>Ranked among %Ln sampled items only.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>History: %Ln item(s), newest first</source>
        <translation>
            <numerusform>History: %Ln item, newest first</numerusform>
            <numerusform>History: %Ln items, newest first</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show all %Ln sentence(s)</source>
        <translation>
            <numerusform>Show all %Ln sentence</numerusform>
            <numerusform>Show all %Ln sentences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show more (%Ln left)</source>
        <translation>
            <numerusform>Show more (%Ln left)</numerusform>
            <numerusform>Show more (%Ln left)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln run(s).</source>
        <translation>
            <numerusform>Merged %Ln run.</numerusform>
            <numerusform>Merged %Ln runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Submitted %Ln job(s).</source>
        <translation>
            <numerusform>Submitted %Ln job.</numerusform>
            <numerusform>Submitted %Ln jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Training %Ln run(s)</source>
        <translation>
            <numerusform>Training %Ln run</numerusform>
            <numerusform>Training %Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Train %Ln run(s) on Slurm</source>
        <translation>
            <numerusform>Train %Ln run on Slurm</numerusform>
            <numerusform>Train %Ln runs on Slurm</numerusform>
        </translation>
    </message>
</context>
</TS>
