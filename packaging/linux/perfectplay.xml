<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-perfectplay">
    <comment>Perfect Play document</comment>
    <sub-class-of type="application/json"/>
    <icon name="perfectplay"/>
    <glob pattern="*.perfectplay"/>
  </mime-type>
</mime-info>
