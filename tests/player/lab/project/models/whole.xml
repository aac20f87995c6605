<mujoco>
  <include file="parts.xml"/>
  <option gravity="0 0 0"/>
  <worldbody>
    <body name="wedge">
      <freejoint/>
      <geom type="mesh" mesh="wedge" material="green" density="600"/>
    </body>
  </worldbody>
</mujoco>
