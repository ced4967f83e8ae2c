<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="lava" tilewidth="16" tileheight="16" tilecount="16" columns="16">
 <properties></properties>
 <image source="lava.png" width="256" height="16"/>
 <tile id="0"><objectgroup><object id="1" type="sensor" x="0" y="8" width="16" height="8"/></objectgroup><animation><frame tileid="0" duration="130"/><frame tileid="1" duration="130"/><frame tileid="2" duration="130"/><frame tileid="3" duration="130"/><frame tileid="4" duration="130"/><frame tileid="5" duration="130"/><frame tileid="6" duration="130"/><frame tileid="7" duration="130"/></animation></tile>
 <tile id="8"><objectgroup><object id="1" type="sensor" x="0" y="8" width="16" height="8"/></objectgroup><animation><frame tileid="8" duration="130"/><frame tileid="9" duration="130"/><frame tileid="10" duration="130"/><frame tileid="11" duration="130"/><frame tileid="12" duration="130"/><frame tileid="13" duration="130"/><frame tileid="14" duration="130"/><frame tileid="15" duration="130"/></animation></tile>
</tileset>
