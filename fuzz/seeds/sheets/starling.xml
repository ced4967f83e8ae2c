<TextureAtlas imagePath="p.png"><!-- <a> -->
<SubTexture name="a1" x="0" y="0" width="8" height="4" frameX="-1" frameY="-2" frameWidth="10" frameHeight="9"/>
<SubTexture name="a2" x="8" y="0" width="8" height="4" rotated="0" pivotX="2" pivotY="3"/>
</TextureAtlas>
