<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.lifechain.Lifechain</id>
  <name>Lifechain</name>
  <summary>Conway's Game of Life, on your desk and on Ethereum</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Draw a pattern on a grid, run it fast, step back through its past, and learn what it is. Export it for other
      Life programs, or put it in an Ethereum contract where it can run for ever.
    </p>
    <ul>
      <li>A library of patterns, and a course with exercises</li>
      <li>Identification, a census, rule learning and predecessors</li>
      <li>Life in one to six dimensions</li>
      <li>An arena where strategies compete as contracts</li>
    </ul>
  </description>
  <launchable type="desktop-id">lifechain.desktop</launchable>
  <provides>
    <binary>lifechain</binary>
    <binary>lifechain-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
