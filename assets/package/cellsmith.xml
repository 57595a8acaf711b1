<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cellsmith">
    <comment>Cellsmith material</comment>
    <sub-class-of type="application/json"/>
    <icon name="cellsmith"/>
    <glob pattern="*.cellsmith"/>
  </mime-type>
</mime-info>
