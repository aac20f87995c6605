<mujocoinclude>
  <compiler meshdir="meshes"/>
  <asset>
    <mesh name="wedge" file="wedge.obj"/>
    <texture name="green" type="cube" file="green.png"/>
    <material name="green" texture="green"/>
  </asset>
</mujocoinclude>
