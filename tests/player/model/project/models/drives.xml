<mujoco>
  <actuator>
    <position name="lift" joint="shoulder" kp="30" ctrlrange="-1.5 .7" forcerange="-40 40"/>
    <motor name="push" joint="reach" gear="4"/>
  </actuator>
  <keyframe><key name="raised" qpos="-.6 .05 .3"/></keyframe>
</mujoco>
